import setup from "./setup.js";

// In milliseconds.
const longestSilence = 7000;
const retryAfter = 500;
const retrySlowlyAfter = 2000;
const unreachableAfter = 8000;

/** The connection to the host, which comes back by itself, and the host's last word. */
export class Link {
  /** @type {LinkStatus} */
  status = "connecting";
  /** @type {State | null} */
  state = null;
  /** @type {GuestRequest | null} Sent, and not yet answered. */
  pending = null;
  /** The host has turned down the last move. */
  wasRefused = false;

  /** @type {WebSocket | null} */
  #socket = null;
  #seat;
  #onChange;
  #stateTime = 0;
  #stopTime = 0;
  #heardAt = 0;
  #tryingSince = 0;
  #retry = 0;

  /**
   * @param {Seat} seat
   * @param {() => void} onChange
   */
  constructor(seat, onChange) {
    this.#seat = seat;
    this.#onChange = onChange;
    setInterval(() => this.#checkPulse(), 1000);
    const wake = () => {
      if (this.#isTrying() && !this.#socket) this.open();
      else this.#checkPulse();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  open() {
    this.#tryingSince = Date.now();
    this.#hangUp("connecting");
    this.#dial();
  }

  /**
   * @param {Action} type
   * @param {string} [cell]
   */
  request(type, cell) {
    if (this.status !== "live" || !this.state || (this.pending && type !== "resign")) return;
    const number = (this.pending?.number ?? this.state.acknowledged) + 1;
    this.pending = { type, number, turn: this.state.turn, cell };
    this.wasRefused = false;
    this.#send(this.pending);
    this.#onChange();
  }

  /** @param {Action} action */
  allows(action) {
    return this.status === "live" && this.state?.view.allowed.includes(action) === true;
  }

  /** The cell of a move that is on its way. */
  pendingCell() {
    return this.pending?.cell?.match(/^[a-z]\d+$/)?.[0] ?? null;
  }

  hasEnded() {
    return this.status === "hostLeft" || this.status === "youLeft";
  }

  /** The milliseconds since the state came, as far as the match was followed. */
  stateAge() {
    return (this.#isFollowing() ? performance.now() : this.#stopTime) - this.#stateTime;
  }

  leave() {
    if (this.status !== "live") return;
    this.#send({ type: "leave" });
    this.#hangUp("youLeft");
  }

  /** Whether news of the match may still come. */
  #isFollowing() {
    return this.status === "live" || this.#isTrying();
  }

  #isTrying() {
    return ["connecting", "lost", "unreachable"].includes(this.status);
  }

  #dial() {
    // A tab that nobody looks at must not take the seat from one that is in use.
    if (document.hidden) return;
    const socket = new WebSocket(`ws://${location.host}${location.pathname}`);
    const { name, token } = this.#seat;
    const { features, language } = setup;
    // Every tab is the same instance, so the latest takes over even from a live link.
    const hello = { version: 1, name, token, instance: token, features, view: language };
    socket.onopen = () => this.#send({ type: "hello", ...hello });
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#redial();
    this.#socket = socket;
    this.#heardAt = Date.now();
  }

  #redial() {
    const wasLive = this.status === "live";
    if (wasLive) this.#tryingSince = Date.now();
    const isLong = Date.now() - this.#tryingSince >= unreachableAfter;
    this.#hangUp(isLong ? "unreachable" : wasLive ? "lost" : this.status);
    this.#retry = setTimeout(
      () => this.#dial(),
      wasLive ? 0 : isLong ? retrySlowlyAfter : retryAfter,
    );
  }

  #checkPulse() {
    if (this.#socket && Date.now() - this.#heardAt > longestSilence) this.#redial();
  }

  /** @param {LinkStatus} status */
  #hangUp(status) {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    const wasFollowing = this.#isFollowing();
    this.status = status;
    if (wasFollowing && !this.#isFollowing()) this.#stopTime = performance.now();
    if (!this.#isTrying()) this.pending = null;
    this.#onChange();
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {HostMessage} message */
  #hear(message) {
    this.#heardAt = Date.now();
    if (message.type === "leave") return this.#hangUp("hostLeft");
    if (message.type === "error") return this.#hearError(message.code);
    if (message.type === "state") this.#hearState(message);
    // As an answer, since a browser slows the timers of a tab in the background.
    if (this.status === "live") this.#send({ type: "ping", revision: this.state?.revision });
  }

  /** @param {State} state */
  #hearState(state) {
    if (this.pending && this.pending.number <= state.acknowledged) this.pending = null;
    if (this.pending && this.status !== "live") this.#send(this.pending);
    if (state.turn !== this.state?.turn) this.wasRefused = false;
    this.state = state;
    this.#stateTime = performance.now();
    this.status = "live";
    this.#onChange();
  }

  /** @param {string} code */
  #hearError(code) {
    if (code === "seat_taken") return this.#hangUp(this.status === "live" ? "moved" : "seatTaken");
    if (code === "gallery_full") return this.#hangUp("full");
    // Another match has the port now.
    if (code === "wrong_code") return this.#hangUp("hostLeft");
    this.pending = null;
    this.wasRefused = true;
    this.#onChange();
  }
}
