#nullable enable

using System;
using System.IO;

namespace Ponder.Engine
{
    /// <summary>
    /// Takes one action at a time through its life: started, stepped, and stopped exactly once. Nothing it throws
    /// gets out.
    /// </summary>
    internal sealed class ActionRunner
    {
        public readonly AgentCore Agent;

        /// <summary>Whether it runs the actions of a during, and not the plan's own.</summary>
        public readonly bool IsDuring;

        /// <summary>The object that stands for it in the public API.</summary>
        public object? Wrapper;
        public CompiledTask Task = TaskFrame.Unknown;
        public Args Args = Args.None;
        public TargetCore? Target;
        public double Elapsed;
        public double Dt;

        /// <summary>The action's own words for why this step fails.</summary>
        public string? Reason;
        public Exception? Thrown;

        private IActionCallback? action;

        public ActionRunner(AgentCore agent, bool during)
        {
            Agent = agent;
            IsDuring = during;
        }

        public bool IsStarted => action != null;

        public Outcome Start(CompiledTask task, Args args, TargetCore? target)
        {
            Task = task;
            Args = args;
            Target = target;
            Elapsed = Dt = 0;
            Reason = null;
            Thrown = null;
            try
            {
                action = Agent.Brain.Callbacks.Action(Agent.Design.ActionKeys[task.Index]);
                action.Start(this);
                return Outcome.Running;
            }
            catch (Exception e)
            {
                return FailWith(e);
            }
        }

        public Outcome Step(double seconds)
        {
            Dt = seconds;
            Elapsed += seconds;
            Reason = null;
            try
            {
                // Only an action that could not be resumed has thrown and goes on.
                return Thrown != null ? Outcome.Failure : action!.Step(this);
            }
            catch (Exception e)
            {
                return FailWith(e);
            }
        }

        /// <summary>
        /// Stops the action if one was started, and returns how it ended: as given, unless stopping it throws.
        /// </summary>
        public Outcome Stop(Outcome outcome)
        {
            IActionCallback? stopping = action;
            action = null;
            try
            {
                stopping?.Stop(this, outcome);
                return outcome;
            }
            catch (Exception e)
            {
                return FailWith(e);
            }
        }

        public void Save(SaveWriter writer)
        {
            writer.Flag(action != null);
            if (action != null)
            {
                writer.Integer(Task.Index);
                writer.Target(Target?.Board);
                writer.Number(Elapsed);
                writer.Number(Dt);
                int place = writer.Reserve();
                action.Save(this, writer.Data);
                writer.FillSize(place);
            }
        }

        /// <summary>
        /// Returns whether one was running. The game resumes it only once the whole save has been taken.
        /// </summary>
        public bool Restore(SaveReader reader)
        {
            if (!reader.Flag())
            {
                return false;
            }

            int old = reader.Task();
            DesignChanges changes = reader.Changes;
            (string name, string actionName, _) = changes.Before.Tasks[old];
            Task = changes.RunsAlike(old)
                ? Agent.Design.Tasks[changes.Position(old)]
                : new CompiledTask { Name = name, Action = actionName };
            Args = Task.Args;
            Target = reader.Target();
            Elapsed = reader.Number();
            Dt = reader.Number();
            byte[] state = reader.Block();
            reader.Afterwards.Add(() => Resume(state));
            return true;
        }

        private void Resume(byte[] state)
        {
            string key = Names.Key(Task.Action);
            try
            {
                if (Task.Index >= 0 || Agent.Brain.Callbacks.HasAction(key))
                {
                    action = Agent.Brain.Callbacks.Action(key);
                    using var reader = new BinaryReader(new MemoryStream(state));
                    action.Resume(this, reader);
                }
            }
            catch (Exception e)
            {
                FailWith(e);
            }
        }

        private Outcome FailWith(Exception exception)
        {
            Agent.EmitError($"the action \"{Task.Action}\"", exception);
            Thrown ??= exception;
            return Outcome.Failure;
        }
    }
}
