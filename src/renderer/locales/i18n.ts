import i18next, { type Resource, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';

const files = import.meta.glob<ResourceKey>('./*/*.json', { eager: true, import: 'default' });

const resources: Resource = {};
for (const [path, texts] of Object.entries(files)) {
  const [, language = '', namespace = ''] = path.replace(/\.json$/, '').split('/');
  resources[language] = { ...resources[language], [namespace]: texts };
}

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language;
});

void i18next.use(initReactI18next).init({
  resources,
  lng: 'en',
  fallbackLng: 'en',
  defaultNS: 'common',
  // React escapes whatever it shows.
  interpolation: { escapeValue: false },
});
