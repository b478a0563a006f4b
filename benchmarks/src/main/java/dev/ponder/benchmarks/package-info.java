/** JMH benchmarks of the runtime, and the report that sets each beside its baseline. */
@NullMarked
package dev.ponder.benchmarks;

import org.jspecify.annotations.NullMarked;
