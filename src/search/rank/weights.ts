/**
 * What each signal adds to a score. They come from a softmax regression over each query's best candidates, with a ridge
 * of 0.3. It was fitted to the tuning titles of docs/search.md, counted twice, and to the three quarters of
 * tests/search/queries/ that `npm run bench -- ranking` calls fitted. Judge a change by that benchmark's held-out rows.
 */
export const WEIGHTS = {
  covered: 3.9,
  evidence: 2.4,
  late: 2.1,
  lead: 0.9,
  density: 2.8,
  context: 2.5,
  distinctive: 3.3,
  held: 6.3,
  nameCovered: 1.8,
  parentUnasked: -0.6,
  nearness: 1.5,
  speltInMessage: 2.9,
  importance: 0.9,
  seldomAsked: -1.8,
  required: -1.1,
  type: -5,
  depth: -2.7,
  wrapper: -1.6,
  callAmongKinds: -2.9,
  sort: 1.6,
  readOnly: -3.1,
  readOnlyReport: 5.5,
  wrongWay: -1.7,
  // Too few queries tell these two, so they are set by hand: a task gets its operation, and never a deletion, first.
  operationTask: 2.3,
  undoes: -1.1,
};
