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
  Cd REPL Brief Projects

retired: MultiEdit LS NotebookRead TodoRead SlashCommand
