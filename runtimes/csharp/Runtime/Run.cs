#nullable enable

using System;
using System.Collections.Generic;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// What an action is handed: who is acting, on what, with which args and for how long. It is reused, so do not
    /// keep it.
    /// </summary>
    /// <typeparam name="TSelf">The game's own class of character.</typeparam>
    public sealed class Run<TSelf>
    {
        private readonly ActionRunner runner;

        internal Run(ActionRunner runner)
        {
            this.runner = runner;
            Agent = (Agent<TSelf>)runner.Agent.Wrapper!;
        }

        /// <summary>The agent that is acting.</summary>
        public Agent<TSelf> Agent { get; }

        /// <summary>The game's own character.</summary>
        public TSelf Self => Agent.Self;

        /// <summary>The name of the task that runs this action. Several tasks may share one action.</summary>
        public string Task => runner.Task.Name;

        /// <summary>Whether it runs beside the plan's own action, as part of a task's <c>during</c>.</summary>
        public bool IsDuring => runner.IsDuring;

        /// <summary>What a pick has given this step, or else the goal's target, or null.</summary>
        public Target? Target => runner.Target?.Handle;

        /// <summary>The game seconds that this step covers; 0 before the first step.</summary>
        public double DeltaTime => runner.Dt;

        /// <summary>The game seconds since the action started, this step's included.</summary>
        public double Elapsed => runner.Elapsed;

        /// <summary>
        /// The task's whole args: null, a bool, a double, a string, or a read-only list or dictionary of those.
        /// </summary>
        public object? Args => runner.Args.Value;

        /// <summary>
        /// Returns the game's own object behind the target. If there is none of that type it throws, which fails the
        /// action.
        /// </summary>
        public T TargetAs<T>() =>
            Target is { } target
                ? target.As<T>()
                : throw new InvalidOperationException(
                    "the action needs a target, but its goal has no \"targets\" and its task no \"pick\"");

        /// <summary>
        /// Returns a number from the task's args, whose keys match in any letter case. A value of another type throws.
        /// </summary>
        public double Arg(string key, double otherwise) => Arg(key, otherwise, "a number");

        /// <summary>Returns true or false from the task's args.</summary>
        public bool Arg(string key, bool otherwise) => Arg(key, otherwise, "true or false");

        /// <summary>Returns text from the task's args.</summary>
        public string Arg(string key, string otherwise) => Arg(key, otherwise, "text");

        /// <summary>
        /// Returns a failure with a reason for the designer: <c>return run.Fail("the door is locked");</c>
        /// </summary>
        public Outcome Fail(string reason)
        {
            runner.Reason = reason;
            return Outcome.Failure;
        }

        private T Arg<T>(string key, T otherwise, string typeInWords) => runner.Args.ByKey.GetValueOrDefault(key) switch
        {
            null => otherwise,
            T given => given,
            var other => throw new ArgumentException($"args: \"{key}\" must be {typeInWords}, not {other}"),
        };
    }
}
