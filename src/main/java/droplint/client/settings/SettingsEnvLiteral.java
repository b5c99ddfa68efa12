package droplint.client.settings;

import droplint.client.Cause;
import droplint.syntax.Node;
import droplint.syntax.Span;

/**
 * An {@code env} value that becomes other text than its author expects.
 *
 * @param value never to be shown
 */
public record SettingsEnvLiteral(@Override Span span, String name, Node value) implements Cause {}
