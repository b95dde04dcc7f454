// Asks for a name if it must, connects, and hands over to the table.

import { announce, filled, find, sentences, setText, translatePage } from "./dom.js";
import { Link } from "./link.js";
import { keepSeat, lastSeat, newSeat } from "./seat.js";
import setup from "./setup.js";
import { Table } from "./table.js";
import { offerRemedy, troubleOf } from "./trouble.js";

/**
 * @param {string} headline
 * @param {string} detail
 */
function showDoor(headline, detail) {
  find("#door").hidden = false;
  setText(find("#door-headline"), headline);
  setText(find("#door-detail"), detail);
}

/** @param {Seat} seat */
function enter(seat) {
  /** @type {Table | undefined} */
  let table;
  const link = new Link(seat, () => {
    const trouble = troubleOf(link);
    if (link.state) {
      find("#door").hidden = true;
      find("#table").hidden = false;
      table ??= new Table(link, link.state);
      table.show(link.state);
    } else if (trouble) {
      showDoor(trouble.headline, trouble.advice ?? "");
      offerRemedy(find("#door-remedy"), trouble);
      announce(sentences([trouble.headline, trouble.advice]));
      if (trouble.remedy) find("#door-remedy").focus();
    }
  });
  link.open();
}

/** @param {string} usualName */
function askForName(usualName) {
  const { hostName, terms, rule, words } = setup;
  showDoor(hostName ? filled(words.invitedBy, hostName) : words.invited, terms);
  setText(find("#join-rule"), rule);
  const name = /** @type {HTMLInputElement} */ (find("#name"));
  name.value = usualName;
  const form = find("#join");
  form.hidden = false;
  form.onsubmit = (event) => {
    event.preventDefault();
    // Another tab may have joined while this one stood open.
    const known = lastSeat();
    const seat = known?.match === setup.match ? known : newSeat(name.value);
    keepSeat(seat);
    enter(seat);
    name.blur();
    form.hidden = true;
  };
}

// In an older browser, 100vh includes what its own bars cover.
if (!CSS.supports("height", "100svh")) {
  const measure = () => document.documentElement.style.setProperty("--screen", `${innerHeight}px`);
  addEventListener("resize", measure);
  measure();
}

find("#loading").remove();
translatePage();
const last = lastSeat();
if (setup.isWatcher) enter(newSeat(""));
else if (last?.match === setup.match) enter(last);
else askForName(last?.name ?? "");
