# Settings files and their keys.

maxBytes: 2097152

# Names in `.claude/` that people give to settings and the client never reads, in any letter case.
misnamedProjectFiles: settings.json settings.jsonc setting.json config.json managed-settings.json
misnamedLocalFiles: settings.local.json settings.local.jsonc settings-local.json
# Other tools use these names too, for files and for keys.
ambiguousFiles: config.json
ambiguousKeys: >-
  $schema agent attribution env hooks language minimumVersion model permissions remote sandbox
  spellcheck theme timeFormat timeZone tui verbose voice worktree

# Keys that do nothing, and what took their place.
replacedKeys:
  - {value: allowedTools, by: permissions.allow}
  - {value: ignorePatterns, by: permissions.deny}
  - {value: maxSkillDescriptionChars, by: skillListingMaxDescChars, sameMeaning: true}

# Keys that the instruction and MCP rules report on.
keysOfOtherAreas: instructionFiles projectInstructions mcpServers
variablesOfOtherAreas:
  - {since: 2.1.280, value: CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH}

managedOnly: >-
  claudeMd allowManagedPermissionRulesOnly requiredMinimumVersion managedMcpServers deniedModels
  availableModelsMatch lockedEffortLevel attributionProjectPolicy allowManagedHooksOnly
  allowManagedMcpServersOnly strictKnownMarketplaces blockedMarketplaces strictPluginOnlyCustomization
  requiredMaximumVersion policyHelper modelPricing allowedProviders disableSideloadFlags
  pluginTrustMessage

# Keys, default modes and entries of `env` that project and local settings cannot set.
ignoredInProject: >-
  autoMode processWrapper customHeadersHelper modelPicker footerLinksRegexes spellcheck
  askUserQuestionTimeout prependPlugins appendPlugins
modesIgnoredInProject:
  - {value: auto}
  - {since: 2.1.257, value: bypassPermissions}
envIgnoredInProject:
  - {value: CLAUDE_CODE_SIMPLE CLAUDE_CODE_SAFE_MODE CLAUDE_CODE_DISABLE_ATTACHMENTS}
  # 2.1.240 still applies these.
  - since: 2.1.276
    value: >-
      HOME CLAUDE_CONFIG_DIR CLAUDE_CODE_TMPDIR TMPDIR TMP TEMP XDG_CONFIG_HOME XDG_DATA_HOME
      XDG_CACHE_HOME XDG_STATE_HOME

# The shape of every key; droplint.client.schema.Schema describes the notation.
keys:
  - is: boolean
    value: >-
      respectGitignore syncClaudeAiSkills syncClaudeAiPlugins wslInheritsWindowsSettings
      includeCoAuthoredBy includeGitInstructions enforceAvailableModels enableAllProjectMcpServers
      disableClaudeAiConnectors disableBundledSkills disableAllHooks disableReplyCheck disableAgentView
      disableRemoteControl disableWorkflows disableArtifact enableArtifact enableWorkflows
      workflowKeywordTriggerEnabled disableSkillShellExecution disableWindowsBashCommandSplit
      bashEditDiffEnabled respondToBashCommands allowManagedHooksOnly allowManagedPermissionRulesOnly
      allowManagedMcpServersOnly allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
      disableCommandPluginSources disableSideloadFlags allowNestedModelAccessUnderForceLogin
      forceRemoteSettingsRefresh skipWebFetchPreflight spinnerTipsEnabled syntaxHighlightingDisabled
      terminalTitleFromRename alwaysThinkingEnabled fastMode fastModePerSessionOptIn
      promptSuggestionEnabled emojiCompletionEnabled showClearContextOnPlanAccept channelsEnabled
      prefersReducedMotion autoMemoryEnabled autoDreamEnabled showThinkingSummaries
      skipDangerousModePermissionPrompt verbose autoCompactEnabled precomputeCompactionEnabled
      idleCompaction switchModelsOnFlag autoContinueAtUsageLimit autoScrollEnabled
      wheelScrollAccelerationEnabled fileCheckpointingEnabled showTurnDuration showMessageTimestamps
      terminalProgressBarEnabled todoFeatureEnabled remoteControlAtStartup isolatePeerMachines
      autoUploadSessions inputNeededNotifEnabled agentPushNotifEnabled skipAutoPermissionPrompt
      useAutoModeDuringPlan voiceEnabled permissions.blockReadsOutsideWorkingDirectories
      permissions.blockWritesOutsideWorkingDirectories permissions.denyInsteadOfPrompting
      permissions.webFetchAllowRulesSkipAsk attribution.sessionUrl statusLine.hideVimModeIndicator
      voice.enabled voice.autoSubmit sandbox.enabled sandbox.failIfUnavailable
      sandbox.autoAllowBashIfSandboxed sandbox.allowUnsandboxedCommands
      sandbox.enableWeakerNestedSandbox sandbox.network.allowAllUnixSockets
      sandbox.network.allowLocalBinding
  - {is: boolean, lenient: true, value: ultracode}
  - is: string
    value: >-
      $schema apiKeyHelper customHeadersHelper proxyAuthHelper awsCredentialExport awsAuthRefresh
      gcpAuthRefresh processWrapper attributionProject model prUrlTemplate otelHeadersHelper outputStyle
      language advisorModel agent minimumVersion requiredMinimumVersion requiredMaximumVersion
      downloadsMirrorUrl plansDirectory timeFormat timeZone autoMemoryDirectory claudeMd
      pluginTrustMessage attribution.commit attribution.pr modelOverrides.* remote.defaultEnvironmentId
  - {is: string, lenient: true, value: desktopMcpServersListScope forceLoginGatewayUrl theme}
  - {is: string, required: true, value: statusLine.command fileSuggestion.command}
  - {is: number, value: statusLine.padding sandbox.network.httpProxyPort sandbox.network.socksProxyPort}
  - is: number
    lenient: true
    value: >-
      bashOutputMaxChars taskOutputMaxChars maxProseWidth autoCompactWindow
  - {is: integer, min: 1, value: cleanupPeriodDays skillListingMaxDescChars}
  - {is: integer, min: 0, value: desktopSessionCleanupPeriodDays}
  - {is: number, above: 0, max: 1, value: skillListingBudgetFraction}
  - {is: number, min: 0, max: 1, value: feedbackSurveyRate}
  - is: strings
    value: >-
      fallbackModel availableModels enabledMcpjsonServers disabledMcpjsonServers allowedHttpHookUrls
      httpHookAllowedEnvVars pluginSuggestionMarketplaces companyAnnouncements claudeMdExcludes
      permissions.additionalDirectories worktree.symlinkDirectories worktree.sparsePaths autoMode.allow
      autoMode.soft_deny autoMode.hard_deny autoMode.environment sandbox.excludedCommands
      sandbox.network.allowedDomains sandbox.network.deniedDomains sandbox.network.allowUnixSockets
      sandbox.filesystem.allowWrite sandbox.filesystem.denyWrite sandbox.filesystem.allowRead
      sandbox.filesystem.denyRead
  - is: strings
    lenient: true
    value: >-
      deniedModels prependPlugins appendPlugins gatewayInternalNetworks
      permissions.blockReadsExemptPaths permissions.workingDirectoriesAsGiven
      permissions.workingDirectoriesExclude
  - {is: strings, required: true, value: spinnerVerbs.verbs}
  - is: list
    value: >-
      strictKnownMarketplaces allowedMarketplaces blockedMarketplaces allowedChannelPlugins sshConfigs
      permissions.allow permissions.ask permissions.deny
  - is: list
    lenient: true
    value: >-
      allowedMcpServers deniedMcpServers footerLinksRegexes allowedProviders sshHostCommands
  - is: object
    value: >-
      fileSuggestion env permissions modelOverrides skillOverrides worktree statusLine enabledPlugins
      sandbox spinnerVerbs pluginConfigs remote voice autoMode pluginConfigs.* sandbox.network
      sandbox.filesystem allowedMcpServers.* deniedMcpServers.* extraKnownMarketplaces.*
  - is: object
    lenient: true
    value: >-
      policyHelper attributionProjectPolicy modelPicker modelPricing managedMcpServers
      subagentStatusLine extraKnownMarketplaces additionalMarketplaces pluginRedirects inferenceIdpOidc
      spinnerTipsOverride spellcheck modelSettings vimInsertModeRemaps
  - {is: object, required: true, value: extraKnownMarketplaces.*.source}
  - {is: boolean object, value: attribution}
  - {is: boolean strings, value: enabledPlugins.*}
  - {is: boolean list, lenient: true, value: strictPluginOnlyCustomization}
  - {is: string list, value: forceLoginOrgUUID}
  - {oneOf: prefix exact, lenient: true, value: availableModelsMatch}
  - {oneOf: unrestricted small medium large, value: workflowSizeGuideline}
  - {oneOf: bash powershell, value: defaultShell}
  - {oneOf: claudeai console gateway, lenient: true, value: forceLoginMethod}
  - {oneOf: first-wins merge, value: parentSettingsBehavior managedSourcesBehavior}
  - {oneOf: default verbose focus, lenient: true, value: viewMode}
  - {oneOf: notify quiet off, value: feedbackDrafts}
  - {oneOf: 5m 1h, lenient: true, value: promptCacheTtl subagentPromptCacheTtl}
  - {oneOf: low medium high xhigh, lenient: true, value: effortLevel lockedEffortLevel}
  - {oneOf: low medium high xhigh max, lenient: true, value: maxEffortLevel}
  - {oneOf: 60s 5m 10m never, lenient: true, value: askUserQuestionTimeout dialogExpiry}
  - {oneOf: latest stable rc, value: autoUpdatesChannel}
  - {oneOf: default fullscreen, value: tui}
  - oneOf: disable
    value: >-
      disableAutoMode disableDeepLinkRegistration permissions.disableBypassPermissionsMode
      permissions.disableAutoMode
  - {oneOf: normal vim, lenient: true, value: editorMode}
  - {oneOf: classic readline, lenient: true, value: keybindingFlavor}
  - oneOf: auto iterm2 terminal_bell iterm2_with_bell kitty ghostty notifications_disabled
    lenient: true
    value: >-
      preferredNotifChannel
  - {oneOf: auto tmux iterm2 in-process, lenient: true, value: teammateMode}
  - {oneOf: transient ask, value: daemonColdStart}
  - {oneOf: accept hold refuse, lenient: true, value: crossSessionInbound}
  - {oneOf: chat transcript, value: defaultView}
  - oneOf: default manual acceptEdits plan auto dontAsk bypassPermissions
    value: >-
      permissions.defaultMode
  - {oneOf: fresh head, value: worktree.baseRef}
  - {oneOf: hold tap, value: voice.mode}
  - {oneOf: on name-only user-invocable-only off, value: skillOverrides.*}
  - {oneOf: command, required: true, value: statusLine.type fileSuggestion.type}
  - {oneOf: append replace, required: true, value: spinnerVerbs.mode}
  # Any value passes here, but a repeated key is still a loss.
  - {is: any, value: env.* hooks hooks.*.*.matcher hooks.*.*.hooks.*.command}
