// The package's /remark.

export { remarkMarble as default } from "../markdown/remark.js";
