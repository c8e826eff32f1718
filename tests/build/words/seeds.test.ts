// Every value here came from version 1.0.0. A change of words must not change what a seed gives.
import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ask } from '../../node/helpers.ts';
import { readData } from '../../word-data.ts';

const lettersOf = ({ rows }) => rows.map((row) => row.join('')).join('/');

it.each([
  ['en/letters.gz', 'd85d578c9f7d3801'],
  ['es/letters.gz', '78c089efb397505d'],
  ['fr/letters.gz', 'fded5da0c362e9ae'],
  ['en/rude.gz', '21dc8c4a4c0fed38'],
  ['en/playground.gz', '3f05dd35dca3b2b9'],
])('keeps %s, from which boards, filler and class sets are drawn', async (name, hash) => {
  const bytes = gunzipSync(await readData(name));
  expect(createHash('sha256').update(bytes).digest('hex').slice(0, 16)).toBe(hash);
});

it.each([
  ['en', 'modern', 'LCWS/INNL/NOOO/THYO'],
  ['en', 'classic', 'OAUP/FSLH/TMCI/OGXT'],
  ['en', 'big', 'IJHGH/YUVSG/YTELE/OEATY/ETAFP'],
  ['en', 'super', 'LANHAOR/KREEUO/LLSLCF/OUBIEA/OOSCNE/SLS#OA'],
  ['es', 'modern', 'ASUN/PMFO/IANR/LVII'],
  ['es', 'classic', 'ASUN/PMFO/IANR/LVII'],
  ['es', 'big', 'ANILV/RROEU/NDNBR/EARTA/OAEPP'],
  ['es', 'super', 'ANARMH/ROAOCM/PPRCIH/SAEAAT/SUARER/NRROAA'],
  ['fr', 'modern', 'ATUN/RNHO/IAPR/LVII'],
  ['fr', 'classic', 'ATUN/RNHO/IAPR/LVII'],
  ['fr', 'big', 'APILV/SSOEU/PDNCS/EERTA/OAERR'],
  ['fr', 'super', 'ANASNL/RUAODN/RRRCIL/SAEEAT/SUARER/PSRIAE'],
])('rolls the same %s %s board', async (language, dice, letters) => {
  const args = ['roll', '--seed', 'frozen', '--dice', dice, '--language', language];
  expect(lettersOf(await ask(args))).toBe(letters);
});

it.each([
  ['straight', 'GALAEGIF/PBPAAYGA/IARPCRER/NNIRLRGN/NAFNAEIA/GNPMAHAN/CAMNRCNN/DAMSONLY'],
  ['crooked', 'PIGAEBAP/AFAAIRCN/ERNIRGNA/NFNAIYGN/CPERRMAM/AHAHMSPD/NRNPOPYE/CENINRLF'],
])('makes the same %s word search', async (paths, letters) => {
  const args = ['make', '-', '--seed', 'frozen', '--size', '8x8', '--paths', paths];
  expect(lettersOf(await ask(args, 'apple\nbanana\ncherry\ndamson\nfig\n'))).toBe(letters);
});
