package droplint.client.schema;

import droplint.syntax.Node;

/**
 * A key whose value is replaced by a different one later in the same object.
 *
 * @param key the keys that lead to it, joined by dots
 */
public record Repeat(String key, Node.Entry lost, Node.Entry kept) {}
