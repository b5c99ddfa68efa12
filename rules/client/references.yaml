# @imports, @mentions, the memory index and WebFetch.

importMaxDepth: 4
importMaxBytes: 4194304
importExtensions: >-
  md txt text rst adoc asciidoc org tex latex json yaml yml toml xml csv ini cfg conf config
  properties env lock log diff patch html htm css scss sass less js jsx mjs cjs ts tsx mts cts vue
  svelte astro ejs hbs pug jade py pyi pyw rb erb rake go rs java kt kts scala gradle sbt c h cc cpp
  cxx hpp hxx cs swift php pl pm lua r dart ex exs erl hrl clj cljs cljc edn hs lhs elm ml mli f f90
  f95 for sh bash zsh fish ps1 bat cmd sql graphql gql proto make makefile cmake
# The characters that are dropped from the end of a `.md` path.
importForgivenPunctuation:
  - {value: ".,:;!?)]}", since: 2.1.339}
importObeysReadDeny:
  - {since: 2.1.294}

mentionMaxBytes: 262144
mentionMaxTokens: 25000
mentionLimitTakesSuffix:
  - {since: 2.1.339}
mentionFallbackLines: 2000
# Text is attached uncounted while its rough token count is within the limit divided by this.
mentionGateDivisor: 4
mentionUnitsPerToken: 4
mentionMaxCount:
  - {value: 100, since: 2.1.327}
mentionTellsOfBytes:
  - {since: 2.1.292}
mentionTellsOfTokens:
  - {since: 2.1.329}
# Not attached as text, so the limits above do not apply.
mentionMedia: png jpg jpeg gif webp pdf
# Of the limits above, only the one on bytes is known to apply.
mentionNotebooks: ipynb
mentionRefused: >-
  doc docx xls xlsx pptx zip tar gz jar class exe so dll wasm bin dat db sqlite pyc mp3 mp4 ttf woff2
  ico bmp

memoryMaxLines: 200
memoryMaxUnits: 25000

webFetchSilentCut:
  - {value: 100000, until: 2.1.289}

# The rest is droplint's judgement, not the client's behaviour.
nearShare: 0.7
proseExtensions: md mdc mdx markdown txt rst adoc
settingsExtensions: json yaml yml toml
# A plugin's mention of a path that begins like this means the plugin's file, not its user's.
pluginFolders: skills commands agents references templates
# And these are its user's, even beside a copy.
projectFiles: README.md CLAUDE.md AGENTS.md CHANGELOG.md package.json
