package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.SettingsContents;
import droplint.syntax.Span;
import java.nio.file.Path;

/**
 * Settings in a file that the client never opens.
 *
 * @param meant where the client would read them
 */
public record SettingsMisplaced(
    @Override Span span,
    Path meant,
    boolean isMeantFree,
    boolean isLoadable,
    SettingsContents contents)
    implements Cause {}
