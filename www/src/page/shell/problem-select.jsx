import * as m from "#messages";
import { problems } from "../../engine/problems.js";
import { chooseProblem } from "../actions.js";
import { Select } from "../controls.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";

/** @type {Record<number, m.Message>} */
export const PROBLEM_NAMES = {
  13459: m.problem13459,
  13460: m.problem13460,
  15644: m.problem15644,
  15653: m.problem15653,
};

/** @param {{ id?: string, hidden?: boolean }} props */
export const ProblemSelect = (props) => (
  <Select
    {...props}
    label={t(m.pageProblem)}
    choices={problems().map((problem) => [`${problem}`, `${problem} · ${t(PROBLEM_NAMES[problem])}`])}
    value={`${state.problem}`}
    onChange={(problem) => chooseProblem(Number(problem))}
  />
);
