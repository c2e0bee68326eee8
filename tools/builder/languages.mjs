// Writes numbers of each length, all in ones, for languages.py: a list of languages in, JSON out.

import { json } from "node:stream/consumers";

const ones = (longest) => Array.from({ length: longest }, (_, n) => Number("1".repeat(n + 1)));

function samples(language) {
  const write = (amount, options) => amount.toLocaleString(language, { numberingSystem: "latn", ...options });
  const percents = (decimals) =>
    ones(3).map((whole) => write((whole + 0.11) / 100, { style: "percent", minimumFractionDigits: decimals }));
  return [ones(10).map((amount) => write(amount)), [0, 1].map(percents)];
}

const languages = await json(process.stdin);
console.log(JSON.stringify(Object.fromEntries(languages.map((language) => [language, samples(language)]))));
