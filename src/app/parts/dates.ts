import { i18n } from '@lingui/core';

const SHORT: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short', year: 'numeric' };

/** A calendar date such as 2026-03-14, which is the same day in every time zone. */
export const formatDate = (date: string, options = SHORT): string =>
  new Date(date).toLocaleDateString(i18n.locale === 'en' ? 'en-GB' : i18n.locale, {
    ...options,
    timeZone: 'UTC',
  });
