package droplint.client.skills;

import droplint.client.Cause;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A skill that the model may invoke does not say what it is for.
 *
 * @param unusable the kind of value that {@code description} has, if it is a list or a mapping
 * @param standIn what is listed instead; null in a plugin, where the skill is not listed at all
 */
public record DescriptionMissing(
    @Override Span span, String name, @Nullable String unusable, @Nullable String standIn)
    implements Cause {}
