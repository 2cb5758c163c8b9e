// A worker that can reach nothing: not the page, its storage, or any address.
//
// It is started by a sandboxed frame, and inherits that frame's blank origin and its content
// security policy. Removing the frame ends it, whatever it is doing.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: script, ports: [port, pulse] }) => {
  onmessage = null;
  self.worker = new Worker(URL.createObjectURL(script));
  worker.postMessage(0, [port]);
  pulse.onmessage = ({ data }) => (data === "end" ? worker.terminate() : pulse.postMessage(0));
};
</script>`;
const PULSE_MS = 2000;

export class Sandbox {
  #frame = document.createElement("iframe");
  #talk = new MessageChannel();
  #pulse = new MessageChannel();
  /** @type {unknown[]} */
  #inbox = [];
  #wake = () => {};

  /** @param {Blob} script */
  constructor(script) {
    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    const typed = script.slice(0, script.size, "text/javascript");
    frame.onload = () => frame.contentWindow?.postMessage(typed, "*", [this.#talk.port2, this.#pulse.port2]);
    this.#talk.port1.onmessage = ({ data }) => {
      this.#inbox.push(data);
      this.#wake();
    };
    document.body.append(frame);
  }

  /** @param {import("./serve.js").Message} message */
  send(message) {
    this.#talk.port1.postMessage(message);
  }

  /**
   * The next message, or undefined if none comes in time. The program may have forged it.
   * @type {(ms: number, signal: AbortSignal) => Promise<Record<string, unknown> | undefined>}
   */
  async receive(ms, signal) {
    if (this.#inbox.length === 0 && !signal.aborted) {
      const { promise, resolve } = withResolvers();
      const timer = setTimeout(resolve, ms);
      this.#wake = resolve;
      signal.addEventListener("abort", resolve);
      await promise;
      clearTimeout(timer);
      signal.removeEventListener("abort", resolve);
    }
    signal.throwIfAborted();
    return this.#inbox.length > 0 ? Object(this.#inbox.shift()) : undefined;
  }

  /** A browser ends the frame's whole process when a worker runs out of memory, and tells no one. */
  isAlive() {
    return new Promise((resolve) => {
      this.#pulse.port1.onmessage = () => resolve(true);
      this.#pulse.port1.postMessage("ping");
      setTimeout(() => resolve(false), PULSE_MS);
    });
  }

  end() {
    this.#pulse.port1.postMessage("end");
    this.#talk.port1.close();
    this.#frame.remove();
  }
}

function withResolvers() {
  let resolve = () => {};
  const promise = new Promise((settle) => {
    resolve = () => settle(undefined);
  });
  return { promise, resolve };
}
