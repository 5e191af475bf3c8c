// Writes generated/api.d.ts: the types of the server's JSON, from the JSON Schemas and from the OpenAPI that packaging cli wrote.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { compile } from 'json-schema-to-typescript';

const SCHEMAS = '../events/src/main/resources/schemas';
const OPENAPI = '../cli/target/openapi/openapi.json';

if (!existsSync(OPENAPI)) {
  process.stderr.write(`${OPENAPI} is missing. Run ./mvnw -Dquick -DskipTests package first.\n`);
  process.exit(1);
}

/** Where a reference points once all the schemas are in one document, each file under its name. */
function pointer(ref, file) {
  const [target, fragment = ''] = ref.replace('/api/schemas/', '').split('#');
  return fragment.startsWith('/components/schemas/') ? fragment.replace('/components/schemas/', '#/$defs/') : `#/$defs/${target || file}${fragment}`;
}

/** The server writes an unknown value as null. Only an event's objects, such as `runningClocks`, are left out instead. */
const writtenAsNull = ({ type, enum: values, $ref, anyOf }) =>
  type?.includes('null') ? !type.includes('object') : values?.includes(null) || $ref?.endsWith('OrNull') || anyOf?.some((each) => each.type === 'null');

/** The compiler reads draft 7, where $ref and allOf hide the keywords beside them. */
function toDraft7(file) {
  return (key, node) => {
    if (node === null || typeof node !== 'object' || Array.isArray(node) || key === 'properties') return node;
    const { $ref, allOf = [], ...own } = node;
    delete own.title;
    if (own.properties) own.required = [...(own.required ?? []), ...Object.keys(own.properties).filter((name) => writtenAsNull(own.properties[name]))];
    const parts = [...($ref ? [{ $ref: pointer($ref, file) }] : []), ...allOf];
    if (parts.length === 0) return own;
    return own.properties ? { allOf: [...parts, own], $defs: own.$defs } : parts.length === 1 ? parts[0] : { allOf: parts };
  };
}

const read = (path, file) => JSON.parse(readFileSync(path, 'utf8'), toDraft7(file));
const $defs = {
  ...Object.fromEntries(readdirSync(SCHEMAS).map((file) => [file, read(`${SCHEMAS}/${file}`, file)])),
  ...read(OPENAPI, '').components.schemas,
};
const names = Object.keys($defs);
const all = { type: 'object', required: names, properties: Object.fromEntries(names.map((name) => [name, { $ref: `#/$defs/${name}` }])), $defs };

mkdirSync('generated', { recursive: true });
writeFileSync('generated/api.d.ts', await compile(all, 'Schemas', { bannerComment: '', additionalProperties: false, ignoreMinAndMaxItems: true, format: false }));
