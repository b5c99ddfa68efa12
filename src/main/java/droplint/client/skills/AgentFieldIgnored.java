package droplint.client.skills;

import droplint.client.Cause;
import droplint.syntax.Span;

/** A plugin's subagent sets a key that only other subagents may set. */
public record AgentFieldIgnored(@Override Span span, String key, String agent) implements Cause {}
