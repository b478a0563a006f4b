#nullable enable

namespace Ponder.Engine
{
    /// <summary>
    /// A task of a plan that has started and not ended, and what its run has come to. It is reused for the next at
    /// its depth.
    /// </summary>
    internal sealed class TaskFrame
    {
        public static readonly CompiledTask Unknown = new();

        public int Node;
        public CompiledTask Task = Unknown;
        public double Elapsed;
        public int Attempt;

        /// <summary>The frame in which that attempt began.</summary>
        public long AttemptFrame;

        private OptionStates? options;

        /// <summary>They are made only for an abstract task that fails or preempts.</summary>
        public OptionStates Options => options ??= new OptionStates();

        public bool IsOverdue => Elapsed + GoalTimers.TimeTolerance >= Task.Timeout;

        public bool HasAttemptsLeft => Task.Attempts == 0 || Attempt < Task.Attempts;

        public static TaskFrame Restore(SaveReader reader)
        {
            var frame = new TaskFrame
            {
                Elapsed = reader.Number(),
                Attempt = reader.Below(int.MaxValue / 2),
                AttemptFrame = reader.Wide(),
            };
            if (reader.Flag())
            {
                frame.Options.Restore(reader);
            }

            return frame;
        }

        public void Begin(long frame)
        {
            Elapsed = 0;
            Attempt = 1;
            AttemptFrame = frame;
            options?.Failed.Clear();
            options?.Reset();
        }

        public void Save(SaveWriter writer)
        {
            writer.Number(Elapsed);
            writer.Integer(Attempt);
            writer.Wide(AttemptFrame);
            writer.Flag(options is { IsBlank: false });
            if (options is { IsBlank: false })
            {
                options.Save(writer);
            }
        }
    }
}
