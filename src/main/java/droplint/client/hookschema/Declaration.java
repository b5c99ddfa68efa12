package droplint.client.hookschema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the client makes of one host's hooks.
 *
 * @param hooks the valid ones, in the order written
 * @param discarded set if a fault takes all of them
 */
public record Declaration(
    List<HookEntry> hooks, List<EntryIgnored> ignored, @Nullable HostDiscarded discarded) {}
