package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Release;
import droplint.syntax.Span;
import java.util.List;

/**
 * An AGENTS.md on a release that does not read it.
 *
 * @param behindFlag whether a remote feature flag can switch it on
 * @param routes the imports to add; they include every AGENTS.md that a new CLAUDE.md would shadow
 */
public record AgentsMdUnsupported(
    @Override Span span, Release since, boolean behindFlag, Purpose purpose, List<Route> routes)
    implements Cause {}
