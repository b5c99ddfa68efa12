# Plugins and marketplaces. Reference: docs/behaviour/plugins.md

- name: plugin-manifest-faults
  about: Each of these manifests drops its plugin.
  files:
    project/ok/.claude-plugin/plugin.json: '{"name": "ok", "description": 1, "dependencies": [], "mcpServers": "./server.mcpb"}'
    project/ok/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/a/.claude-plugin/plugin.json: '{"name": "a", "version": 1}'
    project/a/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/b/.claude-plugin/plugin.json: '{"name": "my kit"}'
    project/b/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/c/.claude-plugin/plugin.json: '{"name": "c", "hooks": "./hooks/"}'
    project/c/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/d/.claude-plugin/plugin.json: '{"name": "d", "skills": null}'
    project/d/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/e/.claude-plugin/plugin.json: '{"name": "e", "commands": {"go": "./go.md"}}'
    project/e/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/f/.claude-plugin/plugin.json: '{"name": "f", "dependencies": {"kit": "1"}}'
    project/f/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/g/.claude-plugin/plugin.json: '{"name": "g", "userConfig": {"token": {"type": "string", "description": "The token"}}}'
    project/g/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/h/.claude-plugin/plugin.json: '{"name": "h", "skills": "${CLAUDE_PLUGIN_ROOT}/skills"}'
    project/h/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/i/.claude-plugin/plugin.json: '{"name": "i", "lspServers": "lsp.json"}'
    project/i/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/.claude-plugin/marketplace.json: |
      {"name": "team", "owner": {"name": "Team"}, "plugins": [
        {"name": "ok", "source": "./ok"},
        {"name": "a", "source": "./a"},
        {"name": "b", "source": "./b"},
        {"name": "c", "source": "./c"},
        {"name": "d", "source": "./d"},
        {"name": "e", "source": "./e"},
        {"name": "f", "source": "./f"},
        {"name": "g", "source": "./g"},
        {"name": "h", "source": "./h"},
        {"name": "i", "source": "./i"}
      ]}
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"ok@team": true, "a@team": true, "b@team": true, "c@team": true, "d@team": true, "e@team": true, "f@team": true, "g@team": true, "h@team": true, "i@team": true}}'
  arrives: {CANARY-OK: 1, CANARY-LOST: 0}
  flag: {plugin-manifest-rejected: project/a/.claude-plugin/plugin.json}

- name: plugin-manifest-utf16
  about: A manifest in UTF-16 drops the plugin.
  files:
    project/kit/.claude-plugin/plugin.json: {"text": "{\"name\": \"kit\"}", "encoding": "utf-16"}
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
  flag: {plugin-manifest-rejected: project/kit/.claude-plugin/plugin.json}

- name: plugin-rejected-has-one-finding
  about: The misplaced files and the undescribed skill of a dropped plugin go unreported.
  files:
    project/kit/.claude-plugin/plugin.json: '{"version": "1"}'
    project/kit/skills/bare/SKILL.md: "Follow the steps.\n"
    project/kit/skills/group/deep/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
  flag: {plugin-manifest-rejected: project/kit/.claude-plugin/plugin.json}

- name: plugin-paths-skipped
  about: A missing path, a glob, a backslash, a way out and a SKILL.md are skipped one by one.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit", "skills": ["./gone", "./a/*", "./b\\t", "./../outer", "./c/SKILL.md"], "commands": ["./go.txt"], "hooks": "./gone.json"}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/kit/a/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/b/t/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/outer/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/c/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/go.txt: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
  run: {args: [--plugin-dir, '{project}/kit']}
  arrives: {CANARY-OK: 1, CANARY-LOST: 0}
  flag: {plugin-component-not-loaded: project/kit/.claude-plugin/plugin.json}

- name: plugin-skill-layouts
  about: A flat file, another file name, a category folder and a root SKILL.md beside skills/ do not load.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/kit/skills/flat.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/skills/lower/skill.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/skills/group/deep/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
  run: {args: [--plugin-dir, '{project}/kit']}
  arrives: {CANARY-OK: 1, CANARY-LOST: 0}
  flag: {plugin-component-not-loaded: project/kit/skills/group/deep/SKILL.md}

- name: plugin-skills-folder-is-one-skill
  about: skills/SKILL.md hides the folders beside it.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    project/kit/skills/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
  run: {args: [--plugin-dir, '{project}/kit']}
  arrives: {CANARY-OK: 1, CANARY-LOST: 0}
  flag: {plugin-component-not-loaded: project/kit/skills/s/SKILL.md}

- name: plugin-files-kept-aside
  about: Translations, archives, notes, files inside a skill and a root copy of a skill are meant not to load.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit", "commands": [], "mcpServers": "./dist/mcp.json"}'
    project/.gitignore: "dist/\n"
    project/kit/skills/tidy/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/kit/skills/tidy/samples/x/SKILL.md: "---\ndescription: CANARY-X\n---\nFollow the steps.\n"
    project/kit/skills/i18n/tidy-de/SKILL.md: "---\ndescription: CANARY-X\n---\nFollow the steps.\n"
    project/kit/skills/archive/old/SKILL.md: "---\ndescription: CANARY-X\n---\nFollow the steps.\n"
    project/kit/skills/conventions.md: "Shared notes.\n"
    project/kit/commands/README.md: "About the commands.\n"
    project/kit/SKILL.md: "---\nname: tidy\ndescription: For other tools.\n---\n"
  flag: {}

- name: plugin-component-names
  about: Commands are named by their path below the listed folder or by their key, and any letter case of .md loads.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit", "commands": ["./x", "./y/z/one.md"]}'
    project/kit/x/a/b.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    project/kit/y/z/one.md: "---\ndescription: CANARY-B\n---\nFollow the steps.\n"
    project/kit/x/pack/SKILL.md: "---\ndescription: CANARY-C\n---\nFollow the steps.\n"
    project/kit/x/pack/notes.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/kit/agents/UP.MD: "---\ndescription: CANARY-D\n---\nFollow the steps.\n"
    project/kit/SKILL.md: "---\ndescription: CANARY-E\n---\nFollow the steps.\n"
  run: {args: [--plugin-dir, '{project}/kit']}
  arrives: {'kit:a:b: CANARY-A': 1, 'kit:one: CANARY-B': 1, 'kit:pack: CANARY-C': 1, CANARY-D: 1, 'kit:kit: CANARY-E': 1, CANARY-LOST: 0}
  flag: {}

- name: plugin-file-too-large
  about: A plugin file over 1,048,576 bytes is skipped.
  files:
    project/kit/.claude-plugin/plugin.json: '{"name": "kit"}'
    project/kit/skills/fit/SKILL.md: "---\ndescription: CANARY-A\n---\n{{1048546*x}}"
    project/kit/skills/over/SKILL.md: "---\ndescription: CANARY-B\n---\n{{1048547*x}}"
  run: {args: [--plugin-dir, '{project}/kit']}
  arrives: {CANARY-A: 1, CANARY-B: 0}
  flag: {plugin-component-not-loaded: project/kit/skills/over/SKILL.md}

- name: marketplace-entry-faults
  about: Each of these entries loses its own plugin.
  files:
    project/ok/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    project/a/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/b/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/c/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/d/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/e/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/f/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/g/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/h/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/i/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/j/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/.claude-plugin/marketplace.json: |
      {"name": "team", "owner": {"name": "Team"}, "plugins": [
        {"name": "ok", "source": "./ok", "homepage": "https://kit.invalid"},
        {"name": "a", "source": "./a", "author": "Team"},
        {"name": "b", "source": "./b", "tags": "dev"},
        {"name": "c", "source": "./c", "homepage": ""},
        {"name": "d", "source": "./d", "agents": ["./agents"]},
        {"name": "e", "source": {"source": "local", "path": "./e"}},
        {"name": "f", "source": "./gone"},
        {"name": "g", "source": "./ok/../g"},
        {"name": "h", "source": "./h", "strict": false, "skills": ["./skills/s"]},
        {"name": "ok", "source": "./i"},
        {"name": "two words", "source": "./j"}
      ]}
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"ok@team": true, "a@team": true, "b@team": true, "c@team": true, "d@team": true, "e@team": true, "f@team": true, "g@team": true, "h@team": true, "two words@team": true}}'
    project/h/.claude-plugin/plugin.json: '{"name": "h"}'
  arrives: {CANARY-OK: 1, CANARY-LOST: 0}
  flag: {marketplace-plugin-not-loaded: project/.claude-plugin/marketplace.json}

- name: marketplace-without-owner
  about: Without an owner no plugin of the marketplace loads.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "plugins": [{"name": "kit", "source": "./kit"}]}'
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
  arrives: {CANARY-A: 0}
  flag: {marketplace-plugin-not-loaded: project/.claude-plugin/marketplace.json}

- name: marketplace-entry-adds-components
  about: Unlike a manifest, an entry adds its commands and agents to the default folders; the name in the manifest is the prefix.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit", "commands": ["./x/two.md"]}]}'
    project/kit/.claude-plugin/plugin.json: '{"name": "inner"}'
    project/kit/commands/one.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    project/kit/x/two.md: "---\ndescription: CANARY-B\n---\nFollow the steps.\n"
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
  arrives: {'inner:one: CANARY-A': 1, 'inner:two: CANARY-B': 1}
  flag: {}

- name: marketplace-root-source-leaves-out
  about: A skill that no entry at the root lists is in no plugin.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./", "skills": ["./skills/a"]}]}'
    project/skills/a/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    project/skills/b/SKILL.md: "---\ndescription: CANARY-B\n---\nFollow the steps.\n"
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
  arrives: {CANARY-A: 1, CANARY-B: 0}
  flag: {plugin-component-not-loaded: project/skills/b/SKILL.md}

- name: marketplace-root-source-all-missing
  about: When no listed skill exists, an entry at the root gets all of skills/.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./", "skills": ["./gone"]}]}'
    project/skills/a/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
  arrives: {CANARY-A: 1}
  flag: {plugin-component-not-loaded: project/.claude-plugin/marketplace.json}

- name: marketplace-remote-sources
  about: Plugins that live elsewhere are not looked for on disk.
  files:
    project/.claude-plugin/marketplace.json: |
      {"name": "team", "owner": {"name": "Team"}, "plugins": [
        {"name": "a", "source": {"source": "github", "repo": "team/a"}, "skills": ["./skills/a"]},
        {"name": "b", "source": {"source": "git-subdir", "url": "https://git.invalid/b.git", "path": "b"}}
      ]}
  flag: {}

- name: plugin-installed
  about: A plugin loads from the cache when it is enabled, listed by a known marketplace and recorded as installed for this project.
  files:
    home/.claude/plugins/cache/team/user/1/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/project/1/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/remote/1/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/off/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/silent/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/unlisted/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/elsewhere/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/plugins/cache/team/unrecorded/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/plugins/installed_plugins.json: |
      {"version": 2, "plugins": {
        "user@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/user/1"}],
        "project@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/project/1"}],
        "remote@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/remote/1"}],
        "off@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/off/1"}],
        "silent@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/silent/1"}],
        "unlisted@team": [{"scope": "user", "installPath": "{home}/.claude/plugins/cache/team/unlisted/1"}],
        "elsewhere@team": [{"scope": "project", "installPath": "{home}/.claude/plugins/cache/team/elsewhere/1", "projectPath": "/elsewhere"}]
      }}
    home/.claude/plugins/known_marketplaces.json: '{"team": {"source": {"source": "github", "repo": "team/plugins"}, "installLocation": "{home}/.claude/plugins/marketplaces/team", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    home/.claude/plugins/marketplaces/team/.claude-plugin/marketplace.json: |
      {"name": "team", "owner": {"name": "Team"}, "plugins": [
        {"name": "user", "source": "./user"},
        {"name": "project", "source": "./project"},
        {"name": "remote", "source": {"source": "github", "repo": "team/remote"}},
        {"name": "off", "source": "./off"},
        {"name": "silent", "source": "./silent"},
        {"name": "elsewhere", "source": "./elsewhere"},
        {"name": "unrecorded", "source": "./unrecorded"}
      ]}
    home/.claude/settings.json: '{"enabledPlugins": {"user@team": true, "remote@team": true, "off@team": true, "unlisted@team": true, "elsewhere@team": true, "unrecorded@team": true}}'
    project/.claude/settings.json: '{"enabledPlugins": {"project@team": true, "off@team": false}}'
  arrives: {'user:s: CANARY-OK': 1, 'project:s: CANARY-OK': 1, 'remote:s: CANARY-OK': 1, CANARY-LOST: 0}
  flag: {}

- name: plugin-directory-marketplace-loads-in-place
  about: A plugin of a registered folder loads from that folder, not from its cached copy; a variable moves the registry.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    home/.claude/settings.json: '{"enabledPlugins": {"kit@team": true}}'
    home/store/known_marketplaces.json: '{"team": {"source": {"source": "directory", "path": "{project}"}, "installLocation": "{project}", "lastUpdated": "2026-01-01T00:00:00.000Z"}}'
    home/store/installed_plugins.json: '{"version": 2, "plugins": {"kit@team": [{"scope": "user", "installPath": "{home}/store/cache/team/kit/1"}]}}'
    home/store/cache/team/kit/1/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
  run: {env: {CLAUDE_CODE_PLUGIN_CACHE_DIR: '{home}/store'}}
  arrives: {'kit:s: CANARY-A': 1, CANARY-LOST: 0}
  flag: {}

- name: plugin-project-marketplace-trusted
  about: A marketplace that the project declares counts in a trusted folder.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    project/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
    home/.claude.json: '{"projects": {"{project}": {"hasTrustDialogAccepted": true}}}'
  arrives: {'kit:s: CANARY-A': 1}
  flag: {}

- name: plugin-project-marketplace-untrusted
  about: Without trust it does not.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    project/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
  arrives: {CANARY-A: 0}
  flag: {}

- name: plugin-in-skills-folder
  about: A plugin under skills/ is on unless its id or manifest says otherwise, and in a project it needs trust.
  files:
    home/.claude/settings.json: '{"enabledPlugins": {"off@skills-dir": false}}'
    home/.claude/skills/on-folder/.claude-plugin/plugin.json: '{"name": "on"}'
    home/.claude/skills/on-folder/skills/s/SKILL.md: "---\ndescription: CANARY-OK\n---\nFollow the steps.\n"
    home/.claude/skills/off-folder/.claude-plugin/plugin.json: '{"name": "off"}'
    home/.claude/skills/off-folder/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    home/.claude/skills/optional-folder/.claude-plugin/plugin.json: '{"name": "optional", "defaultEnabled": false}'
    home/.claude/skills/optional-folder/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
    project/.claude/skills/untrusted-folder/.claude-plugin/plugin.json: '{"name": "untrusted"}'
    project/.claude/skills/untrusted-folder/skills/s/SKILL.md: "---\ndescription: CANARY-LOST\n---\nFollow the steps.\n"
  arrives: {'on:s: CANARY-OK': 1, CANARY-LOST: 0}
  flag: {}

- name: plugin-safe-mode
  about: Safe mode loads no plugin.
  files:
    project/.claude-plugin/marketplace.json: '{"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit"}]}'
    project/kit/skills/s/SKILL.md: "---\ndescription: CANARY-A\n---\nFollow the steps.\n"
    home/.claude/settings.json: '{"extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "{project}"}}}, "enabledPlugins": {"kit@team": true}}'
  run: {env: {CLAUDE_CODE_SAFE_MODE: '1'}}
  arrives: {CANARY-A: 0}

- name: plugin-of-third-party-is-not-checked
  about: The faults of an installed plugin are not reported.
  files:
    home/.claude/skills/kit/.claude-plugin/plugin.json: '{"name": "kit", "agents": "./agents"}'
  flag: {}

- name: plugin-directly-named-components
  about: A skill folder that the manifest names goes by its `name`, and an agent file gets no namespace.
  files:
    home/.claude/skills/p/.claude-plugin/plugin.json: '{"name": "p", "skills": ["./z", "./many"], "agents": ["./agents/sub/x.md"]}'
    home/.claude/skills/p/z/SKILL.md: "---\nname: Named One\ndescription: CANARY-A\n---\n"
    home/.claude/skills/p/many/c/SKILL.md: "---\nname: cee\ndescription: CANARY-B\n---\n"
    home/.claude/skills/p/agents/sub/x.md: "---\ndescription: CANARY-C\n---\n"
  arrives: {"- p:Named-One: CANARY-A": 1, "- p:c (p:cee): CANARY-B": 1, "- p:x: CANARY-C": 1}
  flag: {}

- name: plugin-commands-map-descriptions
  about: A description in a `commands` map beats the file's, and a command with `content` needs no file.
  files:
    home/.claude/skills/p/.claude-plugin/plugin.json: |
      {"name": "p", "commands": {
        "inline": {"content": "Go", "description": "CANARY-A"},
        "own": {"content": "---\ndescription: CANARY-B\n---\nGo"},
        "unlisted": {"content": "CANARY-C"},
        "file": {"source": "./c/f.md", "description": "CANARY-D"}}}
    home/.claude/skills/p/c/f.md: "---\ndescription: CANARY-E\n---\n"
  arrives: {"- p:inline: CANARY-A": 1, "- p:own: CANARY-B": 1, CANARY-C: 0, "- p:file: CANARY-D": 1, CANARY-E: 0}
  flag: {}

- name: plugin-inline-command-cut
  about: The cap holds for a command that is written in the manifest.
  files:
    project/.claude-plugin/plugin.json: '{"name": "p", "commands": {"go": {"content": "Go", "description": "{{400*word }}end"}}}'
  flag: {skill-description-truncated: project/.claude-plugin/plugin.json}

- name: plugin-skill-link-dangles
  about: A link under a plugin's `skills` that leads nowhere is a lost skill, unless a build makes its target.
  files:
    project/.gitignore: "dist/\n"
    project/.claude-plugin/plugin.json: '{"name": "kit"}'
    project/skills/tidy: {symlink: ../shared/tidy}
    project/skills/built: {symlink: ../dist/built}
  flag: {plugin-component-not-loaded: project/skills/tidy}
