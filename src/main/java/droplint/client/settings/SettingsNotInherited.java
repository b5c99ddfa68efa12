package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.SettingsContents;
import droplint.syntax.Span;
import java.nio.file.Path;

/**
 * The repository's settings file, which a start in a subfolder does not read.
 *
 * @param folder where Claude Code is started
 * @param contents what the folder's own settings do not repeat
 */
public record SettingsNotInherited(@Override Span span, Path folder, SettingsContents contents)
    implements Cause {}
