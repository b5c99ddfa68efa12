# Built-in tool names. They are case-sensitive.

always: >-
  Agent Task Bash Read Write Edit NotebookEdit Glob Grep Skill WebFetch WebSearch Monitor SendMessage
  TaskStop KillShell KillBash CronCreate CronDelete CronList EnterWorktree ExitWorktree

# Present in some sessions only, so naming one is never a fault.
conditional: >-
  PowerShell LSP TodoWrite ToolSearch AskUserQuestion EnterPlanMode ExitPlanMode TaskCreate TaskGet
  TaskList TaskUpdate TaskOutput BashOutput TeamCreate TeamDelete SendUserMessage SendUserFile
  SendFeedback ListAgents ReportFindings ScheduleWakeup Workflow ListMcpResourcesTool
  ReadMcpResourceTool ReadMcpResourceDirTool WaitForMcpServers RemoteTrigger PushNotification Artifact
  Cd REPL Brief Projects DesignSync

retired: MultiEdit LS NotebookRead TodoRead SlashCommand

# In permission rules: the tools that take a path pattern, and for which `:*` is an error.
takePath: Read Edit
rejectPrefixSyntax: Read Edit Write Glob NotebookEdit

# Tools whose path patterns are never consulted, by the tool whose patterns govern them.
governedByEdit: Write MultiEdit NotebookEdit
governedByRead: Glob Grep

# Deny and ask rules can test these as `Bash(name:value)`.
bashParameters: description timeout run_in_background dangerouslyDisableSandbox

# A pattern that starts with one slash and one of these was meant as an absolute path.
systemFolders: home Users tmp etc var opt usr mnt root private
