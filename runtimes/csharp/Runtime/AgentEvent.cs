#nullable enable

using System;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>What happened to an agent. Later versions may add kinds.</summary>
    public enum EventKind
    {
        /// <summary>It took up a goal, or dropped one unfinished.</summary>
        Switch,

        /// <summary>A goal succeeded.</summary>
        Success,

        /// <summary>A goal failed, or a task did just before its goal was dropped.</summary>
        Failure,

        /// <summary>
        /// The game said something, a predicate threw, a goal was passed over, or an order was refused or let go.
        /// </summary>
        Note,

        /// <summary>The plan goes on another way: with another option or attempt.</summary>
        Fallback,
    }

    /// <summary>Something that happened to an agent, with a reason that a designer can read.</summary>
    public sealed class AgentEvent
    {
        private readonly Func<string> text;

        internal AgentEvent(
            AgentCore agent,
            EventKind kind,
            string? task,
            TargetCore? target,
            Func<string> text,
            Exception? exception = null)
        {
            (Core, Kind, Task, Target, Exception, Time) =
                (agent, kind, task, target?.Handle, exception, agent.Timers.Now);
            this.text = text;
        }

        /// <summary>The agent that it happened to.</summary>
        public Agent Agent => (Agent)Core.Wrapper!;

        /// <summary>When it happened, by the agent's clock.</summary>
        public double Time { get; }

        /// <summary>What happened.</summary>
        public EventKind Kind { get; }

        /// <summary>
        /// For a switch the new goal, for a note the current one, and for a fallback the task that is tried next.
        /// </summary>
        public string? Task { get; }

        /// <summary>The target of the goal that it is about, or null.</summary>
        public Target? Target { get; }

        /// <summary>For a switch, the goal that it cuts short.</summary>
        public string? PreviousTask { get; private set; }

        /// <summary>The target of that goal, or null.</summary>
        public Target? PreviousTarget { get; private set; }

        /// <summary>
        /// What happened and why, for people. It is built only now. The wording may change, so do not parse it.
        /// </summary>
        public string Text => text();

        /// <summary>What an action or a predicate threw, if that is the cause.</summary>
        public Exception? Exception { get; }

        internal AgentCore Core { get; }

        /// <summary>If it goes to the handler of errors and not to listeners: what threw.</summary>
        internal string? Thrower { get; private set; }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{Time:F2} {Core.Name}: {Text}");

        internal static string Brief(Exception exception) => $"{exception.GetType()}: {exception.Message}";

        internal static AgentEvent Note(AgentCore agent, Func<string> text, Exception? exception) =>
            new(agent, EventKind.Note, agent.Active.Goal?.Name, agent.Runner.Target, text, exception);

        internal static AgentEvent Error(AgentCore agent, string thrower, Exception exception)
        {
            AgentEvent error = Note(agent, () => $"{thrower} threw {Brief(exception)}", exception);
            error.Thrower = thrower;
            return error;
        }

        internal AgentEvent After(CompiledTask? goal, TargetCore? target)
        {
            PreviousTask = goal?.Name;
            PreviousTarget = target?.Handle;
            return this;
        }
    }
}
