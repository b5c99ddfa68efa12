package droplint.client.settings;

import droplint.client.Origin;
import org.jspecify.annotations.Nullable;

/**
 * The model that a session starts with.
 *
 * @param id an alias or a model id, as written
 * @param origin null if droplint's own configuration names the model
 */
public record Model(String id, @Nullable Origin origin) {}
