// Which way imports may run, in the client and in the SDK. Dynamic imports count too.

import { readFileSync } from "node:fs";

const CLIENT = "wordduel_web/static";
const SDK = "../sdk/wordduel_sdk";
/** Lowest first. A folder imports only from layers below its own. */
const LAYERS = JSON.parse(readFileSync(new URL(`${CLIENT}/app/layers.json`, import.meta.url)));

const within = (folders) => folders.map((folder) => `^${CLIENT}/${folder}/`);

const layerRules = LAYERS.flatMap((layer, level) =>
  layer.map((folder) => ({
    name: "against-the-order",
    comment: `${folder} may import only from the layers before its own in app/layers.json.`,
    from: { path: within([folder]) },
    to: { path: within(LAYERS.slice(level).flat()), pathNot: within([folder]) },
  })),
);

const rules = [
  { name: "circle-of-modules", from: {}, to: { circular: true } },
  { name: "circle-of-folders", scope: "folder", from: {}, to: { circular: true } },
  {
    name: "up-from-a-subfolder",
    comment: "A folder imports from its subfolders, so the other way would make a circle.",
    from: { path: "^(.+)/[^/]+/[^/]+$" },
    to: { path: "^$1/[^/]+$" },
  },
  ...layerRules,
  {
    name: "not-in-a-layer",
    comment: "List its folder in app/layers.json.",
    from: {},
    to: { path: `^${CLIENT}/`, pathNot: within(LAYERS.flat()) },
  },
  {
    name: "inside-a-feature",
    comment: "The app imports only a feature's feature.js and its entries.",
    from: { path: within(["app"]) },
    to: { path: within(["features"]), pathNot: "/(feature|\\w+-entries)\\.js$" },
  },
  {
    name: "outside-the-sdk",
    comment: "The SDK has no dependencies.",
    from: { path: `^${SDK}/` },
    to: { pathNot: `^${SDK}/` },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  // The site serves the SDK inside the client's folder, where no such path is on disk.
  options: { exclude: ["\\.d\\.ts$", "^(\\.\\./)+wordduel_sdk/"] },
};
