import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGeoJson } from "#server/features/location/read-geojson.ts";
import { stateOutline } from "#server/features/location/state-outline.ts";
import { metresToBorder, regionOf, whyNoPass } from "#shared/rules/region.ts";
import { root } from "../support/command.ts";
import { box } from "../support/location.ts";

const at = (longitude, latitude, accuracy = 0) => ({ longitude, latitude, accuracy });
const polygon = (...coordinates) => ({ type: "Polygon", coordinates });
const feature = (geometry) => ({ type: "Feature", properties: {}, geometry });
const collection = (...shapes) => ({ type: "FeatureCollection", features: shapes.map(feature) });
const read = (json) => regionOf(readGeoJson(JSON.stringify(json)).polygons);

const [WHOLE, WEST, EAST] = [box(-114, 32, -110, 36), box(-114, 32, -112, 36), box(-112, 32, -110, 36)];
const HOLE = box(-111.5, 33, -111, 34);

test.each([
  { when: "well inside", fix: at(-112, 35, 100), is: null },
  { when: "1.1 km inside, sure to 1 km", fix: at(-112, 35.99, 1000), is: null },
  { when: "1.1 km inside, sure to 1.2 km", fix: at(-112, 35.99, 1200), is: "location.unavailable" },
  { when: "920 m from the western edge, sure to 1 km", fix: at(-113.99, 34, 1000), is: "location.unavailable" },
  { when: "on the line", fix: at(-114, 34), is: "location.unavailable" },
  { when: "just outside", fix: at(-114.0001, 34, 5000), is: "location.outside" },
  { when: "in a hole", fix: at(-111.2, 33.5), is: "location.outside" },
  { when: "beside a hole", fix: at(-111.2, 34.001, 500), is: "location.unavailable" },
  { when: "on the far side of the earth", fix: at(68, -34), is: "location.outside" },
])("a point $when gets $is", ({ fix, is }) => {
  expect(whyNoPass(read(polygon(WHOLE, HOLE)), fix)).toBe(is);
});

test.each(
  Object.entries({
    "a Feature": feature(polygon(WHOLE, HOLE)),
    "rings that run the other way": polygon(WHOLE.toReversed(), HOLE.toReversed()),
    "rings with heights": polygon(...[WHOLE, HOLE].map((ring) => ring.map((position) => [...position, 0]))),
    "two counties, wound unlike": collection(polygon(WEST.toReversed()), polygon(EAST, HOLE)),
    "a MultiPolygon": { type: "MultiPolygon", coordinates: [[WEST], [EAST, HOLE]] },
    "the same polygon twice": collection(polygon(WHOLE, HOLE), polygon(WHOLE, HOLE)),
    "a label and an empty row beside it": collection(
      { type: "Point", coordinates: [0, 0] },
      null,
      polygon(WHOLE, HOLE),
    ),
    "a GeometryCollection": { type: "GeometryCollection", geometries: [polygon(WHOLE, HOLE)] },
  }),
)("the same area drawn as %s gives the same answers", async (_, json) => {
  const [plain, drawn] = [read(polygon(WHOLE, HOLE)), read(json)];
  const degrees = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000 + 0.0003);
  await fc.assert(
    fc.property(degrees(-115, -109), degrees(31, 37), fc.nat(60_000), (...place) => {
      expect(whyNoPass(drawn, at(...place))).toBe(whyNoPass(plain, at(...place)));
    }),
  );
  expect(whyNoPass(drawn, at(-112, 35, 1000))).toBeNull();
});

test.each([
  [polygon(WHOLE.map((position) => position.toReversed())), /At coordinates\[0\]\[0\]: .* longitude first/],
  [
    collection(polygon(box(400_000, 3_700_000, 410_000, 3_710_000))),
    /At features\[0\]\.geometry\.coordinates.*EPSG:4326/,
  ],
  [polygon(WHOLE.slice(0, -1)), /does not end where it began/],
  [polygon(WHOLE.slice(0, 2)), /at least 4 positions/],
  [polygon(box(179, 50, -179, 52)), /180th meridian/],
  [{ type: "Polygon", coordinates: WHOLE }, /expected two numbers/],
  [{ type: "LineString", coordinates: WHOLE }, /holds no polygon/],
  [{ type: "Topology" }, /TopoJSON/],
  [{ spatialReference: {}, features: [] }, /Esri JSON/],
  [null, /"type" is missing/],
])("a file that is no boundary is refused with its cause (%#)", (json, message) => {
  expect(() => read(json)).toThrow(message);
});

const data = join(root, "../shared/data");

describe.skipIf(!existsSync(data))("Arizona's border towns (skipped without the public data files)", () => {
  const text = (name) => readFileSync(join(data, name), "utf8");
  const places = () =>
    parse(text("places.csv"), { columns: true }).map((row) => ({
      ...row,
      fix: at(Number(row.longitude), Number(row.latitude), 20),
      isInside: row.inside === "true",
    }));

  test("the legal boundary puts each on its own side, at the published distance", () => {
    const region = regionOf(readGeoJson(text("arizona.geojson")).polygons);
    expect(places()).toHaveLength(32);
    for (const { name, fix, isInside, metres_to_border: metres } of places()) {
      expect(whyNoPass(region, fix), name).toBe(isInside ? null : "location.outside");
      if (metres < 50_000) expect(metresToBorder(region, fix) / metres, name).toBeCloseTo(1, 1.7);
    }
  });

  test("the built-in outline admits none from outside, and all that are 5 km inside", () => {
    for (const { name, fix, isInside, metres_to_border: metres } of places()) {
      if (!isInside || metres > 5000) expect(whyNoPass(stateOutline("Arizona"), fix) === null, name).toBe(isInside);
    }
  });

  test("the built-in outline admits no point of the legal border itself", () => {
    const [[border]] = readGeoJson(text("arizona.geojson")).polygons;
    expect(border.filter((position) => !whyNoPass(stateOutline("Arizona"), at(...position)))).toEqual([]);
  });
});
