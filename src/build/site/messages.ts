import { transformAsync, type PluginObj, type types as BabelTypes } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

/**
 * Leaves each English message in the code, already parsed. English then needs no catalogue and no parser,
 * and a screen's text is downloaded with that screen.
 */
const parseEnglish = ({ types }: { types: typeof BabelTypes }): PluginObj => ({
  visitor: {
    Program: {
      exit(program) {
        program.traverse({
          ObjectExpression({ node }) {
            if (!node.leadingComments?.some(({ value }) => value.includes('i18n'))) return;
            for (const property of node.properties) {
              if (!types.isObjectProperty(property) || !types.isStringLiteral(property.value)) continue;
              if (types.isIdentifier(property.key, { name: 'message' }))
                property.value = types.valueToNode(compileMessage(property.value.value));
            }
          },
        });
      },
    },
  },
});

/** Expands Lingui's macros, such as `t` and `<Trans>`. */
export const messageMacros: Plugin = {
  name: 'message-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: /from '@lingui\/\w+\/macro'/ },
    async handler(source, filename) {
      const result = await transformAsync(source, {
        filename,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: [[macros, { stripMessageField: false }], parseEnglish],
      });
      return { code: result?.code ?? source, map: result?.map };
    },
  },
};
