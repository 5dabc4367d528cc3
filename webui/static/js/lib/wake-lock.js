/**
 * Keep the screen on, and tell `onChange` whether that worked. Browsers allow it only over HTTPS,
 * drop the lock whenever the page is hidden, and may want a tap first.
 */
export function stayAwake(onChange = () => {}) {
  let lock = null;
  async function request() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    onChange(Boolean(lock));
  }
  document.addEventListener("visibilitychange", request);
  document.addEventListener("click", request);
  request();
}
