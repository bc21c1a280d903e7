import { strToU8, zipSync } from 'fflate';

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const formatRelationship = (type, target) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
  <Relationship Id="r1" Type="${RELATIONSHIPS}/${type}" Target="${target}"/></Relationships>`;

/** Creates a workbook from strings by cell address. Unlike a writer library, it allows error cells and any address. */
export function createWorkbook(cells, mergedRanges = []) {
  const formatCell = ([address, value]) =>
    value.startsWith('#')
      ? `<c r="${address}" t="e"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = Map.groupBy(Object.entries(cells), ([address]) => address.replace(/\D/g, ''));
  const sheetData = Array.from(rows, ([number, row]) => `<row r="${number}">${row.map(formatCell).join('')}</row>`);
  const merges = mergedRanges.map((range) => `<mergeCell ref="${range}"/>`);
  const parts = {
    '[Content_Types].xml': '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    '_rels/.rels': formatRelationship('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': formatRelationship('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}">
      <sheets><sheet name="Data" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml': `<worksheet xmlns="${MAIN}"><sheetData>${sheetData.join('')}</sheetData>
      <mergeCells>${merges.join('')}</mergeCells></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
