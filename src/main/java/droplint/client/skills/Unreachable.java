package droplint.client.skills;

import droplint.client.Cause;
import droplint.syntax.Span;

/**
 * A skill is hidden from both the user and the model.
 *
 * @param span the switch that hides it from the user
 * @param modelSwitch the switch that hides it from the model
 */
public record Unreachable(@Override Span span, String name, Span modelSwitch) implements Cause {}
