#nullable enable

using System;

namespace Ponder.Engine
{
    /// <summary>
    /// Moves a running plan to another option or attempt: after a failure, or when an earlier option opens under
    /// preempt.
    /// </summary>
    internal sealed class Fallback
    {
        private readonly AgentCore agent;
        private readonly PlanRunner runner;
        private readonly PlanCursor cursor;
        private readonly TaskFailure failure;
        private readonly PlanRepair repair;

        public Fallback(AgentCore agent, PlanRunner runner)
        {
            (this.agent, this.runner, cursor, failure, repair) =
                (agent, runner, runner.Cursor, runner.Failure, runner.Repair);
        }

        /// <summary>
        /// Returns false if its search has paused, or it must wait: a recursive task has one attempt in a frame.
        /// </summary>
        public bool Recover(TaskFrame handler, long frame)
        {
            bool hasOptions = handler.Task.Kind == TaskKind.Abstract;
            bool mayGoOn = hasOptions || handler.HasAttemptsLeft;
            string failed = hasOptions ? cursor.Option(handler).Name : failure.Origin;
            BitSet? ruledOut = hasOptions ? handler.Options.Failed : null;
            if (ruledOut != null)
            {
                ruledOut[cursor.OptionPosition(handler)] = true;
                if (SeesOpening(handler, true))
                {
                    ruledOut.AndNot(handler.Options.Opened);
                }
            }
            if (mayGoOn
                && ((!hasOptions && handler.AttemptFrame == frame) || !repair.Run(agent, cursor.Depth - 1, ruledOut)))
            {
                return false;
            }

            Plan? rest = mayGoOn ? repair.Take(agent) : null;
            if (rest == null)
            {
                failure.LastHandler = handler.Task;
                failure.OutOfAttempts = !mayGoOn;
                runner.PropagateFailure(cursor.Depth - 1);
                return true;
            }
            handler.Attempt++;
            handler.AttemptFrame = frame;
            runner.Adopt(rest);
            WatchEarlierOptions(handler);
            if (agent.HasListeners)
            {
                EmitRetry(
                    failure.Report(failed, null),
                    hasOptions ? cursor.Option(handler) : handler.Task,
                    hasOptions ? 0 : handler.Attempt);
            }

            return true;
        }

        /// <summary>
        /// Returns false if its search has paused. The current option then runs on, and the opening is seen again
        /// later.
        /// </summary>
        public bool GoBack(int level)
        {
            TaskFrame choice = cursor.Frames[level];
            CompiledTask left = cursor.Option(choice);
            if (!repair.Run(agent, level, choice.Options.AllButOpened(choice.Task)))
            {
                choice.Options.KeepOpenings(agent.Design.Triggers(choice.Task));
                return false;
            }
            Plan? rest = repair.Take(agent);
            if (rest == null)
            {
                repair.Release();
                return true;
            }
            Exception? thrown = runner.Action.Stop(Outcome.Running) == Outcome.Failure ? runner.Action.Thrown : null;
            runner.During.StopFrom(level + 1);
            cursor.Depth = level + 1;
            choice.Options.Failed.Clear();
            runner.Adopt(rest);
            WatchEarlierOptions(choice);
            if (agent.HasListeners)
            {
                EmitReturn(cursor.Option(choice), left, thrown);
            }

            return true;
        }

        /// <summary>
        /// Notes how the earlier options stand as one is taken. Only a change from that calls for going back.
        /// </summary>
        public void WatchEarlierOptions(TaskFrame choice)
        {
            if (choice.Task.Preempts)
            {
                choice.Options.Reset();
                SeesOpening(choice, false);
            }
        }

        public bool SeesOpening(TaskFrame choice, bool free) =>
            choice.Task.Preempts && choice.Options.SeesOpening(agent, choice, cursor.OptionPosition(choice), free);

        /// <summary>Takes 0 for the attempt of an option.</summary>
        private void EmitRetry(Func<string> report, CompiledTask tried, int attempt)
        {
            agent.Emit(new AgentEvent(agent, EventKind.Fallback, tried.Name, runner.Target, Text, failure.Thrown));

            string Text() =>
                $"{report()}; trying {tried.Name}"
                    + (
                        attempt == 0
                            ? ""
                            : $" again (attempt {attempt}{(tried.Attempts == 0 ? "" : " of " + tried.Attempts)})");
        }

        private void EmitReturn(CompiledTask taken, CompiledTask left, Exception? thrown)
        {
            agent.Emit(new AgentEvent(agent, EventKind.Fallback, taken.Name, runner.Target, Text, thrown));

            string Text() => $"the conditions of {taken.Name} have become true; going back to it from {left.Name}";
        }
    }
}
