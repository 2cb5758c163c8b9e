// What there is to choose from. Every engine but `player` has these.

export { directionOrders, mistakes, strategies } from "#bindings";
