#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>What made a task fail.</summary>
    internal enum FailureCause
    {
        Action,
        Pre,
        While,
        Post,
        Timeout,
        TargetGone,
        Replan,
    }

    /// <summary>
    /// Why a task failed, kept as it passes up through a plan and put into words only if someone asks. It is
    /// reused.
    /// </summary>
    internal sealed class TaskFailure
    {
        public Exception? Thrown;

        /// <summary>
        /// The last abstract or recursive task that could not handle it, and whether that had used up its attempts.
        /// </summary>
        public CompiledTask? LastHandler;
        public bool OutOfAttempts;

        /// <summary>The name of the task that failed first.</summary>
        public string Origin = "";

        private FailureCause cause;

        /// <summary>The condition that was not met, or the action's own words.</summary>
        private string? detail;
        private double timeout;

        /// <summary>
        /// Whether the task itself is at fault, so that a plan should do without it if it is a helper.
        /// </summary>
        public bool BlamesTask => cause < FailureCause.TargetGone;

        /// <summary>Takes the action too if one was running, for what it had to say.</summary>
        public void Record(CompiledTask task, FailureCause newCause, CompiledCondition? unmet, ActionRunner? action)
        {
            Origin = task.Name;
            timeout = task.Timeout;
            cause = newCause;
            detail = unmet?.Label ?? action?.Reason;
            Thrown = action?.Thrown;
            LastHandler = null;
        }

        /// <summary>Tells it as the failure of a task that is, or holds, the one that failed first.</summary>
        public Func<string> Report(string task, string? target)
        {
            var copy = (TaskFailure)MemberwiseClone();
            return () => copy.Text(task, target);
        }

        public void Save(SaveWriter writer)
        {
            writer.Text(Origin);
            writer.Integer((int)cause);
            writer.OptionalText(cause == FailureCause.Action && Thrown != null ? Reason() : detail);
            writer.Number(timeout);
            writer.OptionalText(LastHandler?.Name);
            writer.Flag(LastHandler != null && OutOfAttempts);
        }

        public void Restore(SaveReader reader)
        {
            Origin = reader.Text();
            cause = (FailureCause)reader.UpTo((int)FailureCause.Replan);
            detail = reader.OptionalText();
            timeout = reader.Number();
            LastHandler = reader.OptionalText() is { } handler ? reader.Brain.Design.Tables.Task(handler) : null;
            OutOfAttempts = reader.Flag();
        }

        private string Text(string task, string? target)
        {
            string where = task == Origin ? "" : " at " + Origin;
            string handling = LastHandler == null ? "" : $"; {LastHandler.Name} {Handling(LastHandler)}";
            return $"{ActiveGoal.Label(task, target)} failed{where}: {Reason()}{handling}";
        }

        private string Reason() => cause switch
        {
            FailureCause.Action when Thrown != null => "its action threw " + AgentEvent.Brief(Thrown),
            FailureCause.Action => detail ?? "its action gave up",
            FailureCause.Pre => $"it cannot start, as {detail} is not true",
            FailureCause.While => $"{detail} is no longer true",
            FailureCause.Post => $"it ended, but {detail} is not true",
            FailureCause.TargetGone => "the target that it picked is gone",
            FailureCause.Replan => "what is left of the goal has no plan from here",
            _ => $"it timed out after {Rounding.Brief(timeout)} s",
        };

        private string Handling(CompiledTask last)
        {
            if (last.Kind == TaskKind.Abstract)
            {
                return "has no option left";
            }

            return OutOfAttempts
                ? $"gave up after {last.Attempts} attempt{(last.Attempts == 1 ? "" : "s")}"
                : "has no plan to start again with";
        }
    }
}
