/** The host writes setup.js for each request, in the browser's language. */
declare const setup: {
  language: string;
  isWatcher: boolean;
  match: string;
  spectatorCode: string;
  features: string[];
  hostName: string;
  terms: string;
  rule: string;
  words: Record<Word, string>;
};
export default setup;
