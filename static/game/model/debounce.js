/**
 * A function that runs `task` once `ms` have passed since it was last called.
 * @param {number} ms @param {() => unknown} task
 */
export function debounced(ms, task) {
  /** @type {number | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(task, ms);
  };
}
