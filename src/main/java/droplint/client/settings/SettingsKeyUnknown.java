package droplint.client.settings;

import droplint.client.Cause;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A key that the client does not read.
 *
 * @param meant the key that does the job, as a dotted path; null if none suggests itself
 * @param canBeRenamed whether {@code meant} is free and takes the same value
 * @param mayBeNewer whether the release is newer than the list of keys
 */
public record SettingsKeyUnknown(
    @Override Span span,
    String key,
    @Nullable String meant,
    boolean canBeRenamed,
    boolean mayBeNewer)
    implements Cause {}
