export const DIAMOND = ['###K###', '##XQZ##', '#RUBYW#', 'VJK#ZQX', '#OPALK#', '##WZJ##', '###V###'];
