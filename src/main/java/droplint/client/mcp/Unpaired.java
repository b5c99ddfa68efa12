package droplint.client.mcp;

import droplint.client.Cause;

/** Tools that are not checked, because a server or its snapshot lacks the other. */
public sealed interface Unpaired extends Cause permits UncheckedServers, UnpairedSnapshot {}
