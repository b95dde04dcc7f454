import setup from "./setup.js";

// In milliseconds.
const longestSilence = 7000;
/** The host speaks every two seconds. Once it is later than this, its clock may have stopped. */
const longestTrust = 2500;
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
  /** The moment up to which the host's clock is taken to run. */
  #trustedUntil = 0;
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
      if (!this.#isTrying() || this.#socket) this.#checkPulse();
      else if (this.status === "leaving") this.#redial();
      else this.open();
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

  /** The milliseconds since the state came, as far as the host is known to have been there. */
  stateAge() {
    return Math.min(performance.now(), this.#trustedUntil) - this.#stateTime;
  }

  mayLeave() {
    return ["live", "lost", "unreachable"].includes(this.status);
  }

  /** The match has ended only once the host has answered. */
  leave() {
    if (!this.mayLeave()) return;
    if (this.status === "live") this.#send({ type: "leave" });
    this.#tryingSince = Date.now();
    this.#stopFollowing("leaving");
  }

  #isTrying() {
    return ["connecting", "lost", "unreachable", "leaving"].includes(this.status);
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
    const trouble = isLong ? "unreachable" : wasLive ? "lost" : this.status;
    this.#hangUp(this.status === "leaving" ? "leaving" : trouble);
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
    this.#stopFollowing(status);
  }

  /** @param {LinkStatus} status Any but "live". */
  #stopFollowing(status) {
    this.status = status;
    this.#trustedUntil = Math.min(this.#trustedUntil, performance.now());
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
    if (message.type === "leave") return this.#hearEnd();
    if (message.type === "error") return this.#hearError(message.code);
    if (message.type === "state") this.#hearState(message);
    if (this.status !== "live") return;
    this.#trustedUntil = performance.now() + longestTrust;
    // As an answer, since a browser slows the timers of a tab in the background.
    this.#send({ type: "ping", revision: this.state?.revision });
  }

  #hearEnd() {
    this.#hangUp(this.status === "leaving" ? "youLeft" : "hostLeft");
  }

  /** @param {State} state */
  #hearState(state) {
    if (this.pending && this.pending.number <= state.acknowledged) this.pending = null;
    if (this.pending && this.status !== "live") this.#send(this.pending);
    if (state.turn !== this.state?.turn) this.wasRefused = false;
    this.state = state;
    this.#stateTime = this.#trustedUntil = performance.now();
    if (this.status === "leaving") this.#send({ type: "leave" });
    else this.status = "live";
    this.#onChange();
  }

  /** @param {string} code */
  #hearError(code) {
    if (code === "seat_taken") return this.#hangUp(this.status === "live" ? "moved" : "seatTaken");
    if (code === "gallery_full") return this.#hangUp("full");
    // Another match has the port now.
    if (code === "wrong_code") return this.#hearEnd();
    this.pending = null;
    this.wasRefused = true;
    this.#onChange();
  }
}
