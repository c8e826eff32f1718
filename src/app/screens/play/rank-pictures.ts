import backpack from 'emoji:backpack';
import compass from 'emoji:compass';
import crown from 'emoji:crown';
import boot from 'emoji:hiking-boot';
import walker from 'emoji:person-walking';
import mountain from 'emoji:snow-capped-mountain';
import map from 'emoji:world-map';

export const rankPicture = (level: number): string =>
  [compass, walker, backpack, boot, map, mountain][level] ?? crown;
