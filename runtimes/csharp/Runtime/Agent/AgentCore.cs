#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Ponder.Engine
{
    /// <summary>The AI of one character: its blackboard, its current goal and plan, and its cooldowns.</summary>
    internal sealed class AgentCore : InputStore
    {
        public readonly string Id;
        public readonly GoalTimers Timers;
        public readonly PlanRunner Runner;
        public readonly ActiveGoal Active;
        public readonly AgentClaims Claims;
        public readonly Perception Perception;
        public string Name;
        public ProfileKey Profile;
        public bool Despawned;

        /// <summary>A forced goal that waits for a task which may not be interrupted.</summary>
        public ForcedGoal? PendingForce;

        /// <summary>A choice that is paused, or that is made and waits for such a task.</summary>
        public GoalSelector? Selector;
        public PauseState PauseState;

        /// <summary>Whether it is within a think or a step.</summary>
        public bool Busy;

        /// <summary>
        /// Its neighbours in the roster's ring, and the last rounds in which it had its turn and thought out of turn.
        /// </summary>
        public AgentCore NextInTurn;
        public AgentCore PreviousInTurn;
        public long Round;
        public long EarlyRound = -1;

        /// <summary>Whether it is queued to think out of turn.</summary>
        public bool Soon;

        /// <summary>Whether a think was put off by a task that may not be interrupted.</summary>
        public bool ThinkDeferred;

        /// <summary>Where its events wait while another thread chooses for it.</summary>
        public Queue<AgentEvent>? HeldEvents;

        private Budget? thinkBudget;
        private long removalsSeen = -1;

        public AgentCore(BrainCore brain, string id, ProfileKey key)
            : base(brain, false, Blackboard.OfAgent(brain.Design.Tables, brain.Design.Profile(key).Source))
        {
            Name = Id = id;
            NextInTurn = PreviousInTurn = this;
            Profile = Design.Spelling(key);
            Timers = new GoalTimers(Design.Tasks.Length, brain.Time);
            Runner = new PlanRunner(this);
            Active = new ActiveGoal(this);
            Claims = new AgentClaims(this);
            Perception = new Perception(this, Design.Profile(key));
        }

        public LoadedDesign Design => Brain.Design;

        public bool HasListeners => Brain.Events.HasListeners;

        public bool IsSearching => Selector != null || Runner.Repair.Search != null;

        /// <summary>Whether a think would do nothing but choose, which another thread can do for it.</summary>
        public bool IsFreeToChoose =>
            !Despawned
                && !Busy
                && !IsSearching
                && PendingForce == null
                && !Active.Forced
                && removalsSeen == Brain.Shared.Removals
                && Runner.Phase is RunPhase.Ready or RunPhase.Acting
                && Runner.Cursor.IsInterruptible();

        public static void RequireDuration(double dt)
        {
            if (!double.IsFinite(dt) || dt < 0)
            {
                throw new ArgumentOutOfRangeException(nameof(dt), dt, "A step must last 0 seconds or more.");
            }
        }

        /// <summary>
        /// Thinks, or goes on thinking, until it has chosen or the budget is spent. With no limit it starts afresh.
        /// </summary>
        public void Think(Budget budget)
        {
            Enter();
            try
            {
                thinkBudget = budget;
                if (budget == Brain.Unlimited)
                {
                    DropSelector();
                }

                if (!Despawned)
                {
                    Reconsider();
                    Runner.Repair.Search?.Advance(budget);
                }
            }
            finally
            {
                thinkBudget = null;
                Leave();
            }
        }

        public void Step(double dt)
        {
            RequireDuration(dt);
            Enter();
            try
            {
                if (ThinkDeferred && Active.Goal != null && Runner.Phase != RunPhase.Acting)
                {
                    Reconsider();
                }

                if (!Despawned)
                {
                    Timers.Now += dt;
                    Brain.Time = Math.Max(Brain.Time, Timers.Now);
                }
                if (!Despawned && Active.Goal != null)
                {
                    Runner.Step(dt);
                    Active.EndIfDone();
                }
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>Makes that its goal until it ends. A refusal changes nothing.</summary>
        public void Force(ForcedGoal order) =>
            Call(
                () =>

                    {
                        if (Despawned)
                        { throw new DesignException(Name + " has been despawned"); }
                        order.Apply(this);
                        ThinkDeferred |= PendingForce != null;
                    });

        public void Release(string by) => Call(() => ForcedGoal.Cancel(this, by));

        public void Interrupt()
        {
            Enter();
            try
            {
                DropSelector();
                Active.Drop("the game interrupts it");
            }
            finally
            {
                Leave();
            }
        }

        /// <summary>It keeps its plan unless it no longer has the goal.</summary>
        public void SetProfile(ProfileKey key) =>
            Call(
                () =>

                    {
                        DropSelector();
                        Runner.Repair.Release();
                        Profile = Design.Spelling(key);
                        ResetDefaults();
                        Perception.SetProfile(Design.Profile(Profile));
                        Active.CheckProfile();
                        Active.RecoverFromSwap();
                    });

        /// <summary>
        /// Runs a change to it now or, from within its own action or listener, as soon as its think or step returns.
        /// </summary>
        public void WhenFree(Action<AgentCore> change)
        {
            Perception.RefuseWhileAsking();
            if (Busy)
            {
                Defer(change);
            }
            else
            {
                change(this);
            }
        }

        /// <summary>Has a function read what it would see if it thought now.</summary>
        public void Look(Action read)
        {
            bool nested = Busy;
            Busy = true;
            try
            {
                Perception.Refresh();
                read();
            }
            finally
            {
                Busy = nested;
                if (!nested)
                {
                    Perception.Targets.Release(null);
                }
            }
        }

        public void Note(string text)
        {
            if (HasListeners)
            {
                Emit(AgentEvent.Note(this, text.ToString, null));
            }
        }

        public void Despawn()
        {
            if (!Despawned)
            {
                Despawned = true;
                Brain.Roster.Remove(this);
                Brain.Paused.Remove(this);
                Settle();
            }
        }

        /// <summary>Takes it out of play with no call to the game.</summary>
        public void Discard()
        {
            Despawned = true;
            Active.Goal = null;
            Runner.Aim(null);
            Runner.Cursor.Clear();
            Runner.Repair.Release();
            DropSelector();
            Claims.ReleaseAll();
            Brain.Paused.Remove(this);
        }

        public override double Answer(int slot) => Perception.Ask(slot, null);

        /// <summary>Returns what a search that starts now may spend.</summary>
        public Budget SearchBudget() => thinkBudget ?? Brain.Paused.StepBudget(this);

        /// <summary>
        /// Takes up what another thread has chosen for it. Returns false if a place that this needs has been taken
        /// since.
        /// </summary>
        public bool TakeUp(GoalChoice choice)
        {
            Enter();
            try
            {
                bool granted = choice.TakeClaims(this);
                if (granted)
                {
                    choice.TakeUp(this);
                }

                return granted;
            }
            finally
            {
                Leave();
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void NoticeRemovals()
        {
            if (removalsSeen != Brain.Shared.Removals)
            {
                removalsSeen = Brain.Shared.Removals;
                Perception.Targets.RemoveStaleViews();
            }
        }

        public void DropSelector()
        {
            Selector?.Release();
            Selector = null;
        }

        public void Emit(AgentEvent happened)
        {
            if (HeldEvents != null)
            {
                HeldEvents.Enqueue(happened);
            }
            else
            {
                Brain.Events.Dispatch(happened);
            }
        }

        public void EmitError(string thrower, Exception thrown) => Emit(AgentEvent.Error(this, thrower, thrown));

        /// <summary>
        /// Moves over to the brain's new design. What that does to the current goal is left until it settles.
        /// </summary>
        public void Migrate(DesignChanges changes)
        {
            DropSelector();
            Runner.Repair.Release();
            Profile = Design.Spelling(Profile);
            Timers.Migrate(changes);
            Perception.SetProfile(Design.Profile(Profile));
            Active.Migrate(changes);
        }

        /// <summary>
        /// Ends a goal whose target, agent or design is gone: at once, or as soon as the call in progress returns.
        /// </summary>
        public void Settle()
        {
            if (!Busy)
            {
                Enter();
                Leave();
            }
        }

        protected override Blackboard DefaultsIn(LoadedDesign next) =>
            Blackboard.OfAgent(next.Tables, next.Profile(Profile).Source);

        private void Defer(Action<AgentCore> change) => Brain.Defer(this, () => change(this));

        private void Reconsider()
        {
            Perception.Refresh();
            if (Active.Goal != null)
            {
                Runner.CatchUp();
                Active.EndIfDone();
                Active.CheckTargets();
            }
            ThinkDeferred = !Runner.Cursor.IsInterruptible();
            if (Despawned || (ThinkDeferred && Selector == null))
            {
                return;
            }

            if (PendingForce is { } waiting)
            {
                PendingForce = null;
                try
                {
                    waiting.Apply(this);
                }
                catch (DesignException e)
                {
                    Note(e.Message);
                }
            }
            if (!Active.Forced)
            {
                // The goal may just have ended.
                Perception.FillTimerInputs();
                GoalSelector choice = Selector ?? Design.TakeSelector().Begin(this, Brain.Random);
                Selector = null;
                choice.Select(SearchBudget(), !ThinkDeferred);
            }
        }

        private void Call(Action change)
        {
            Enter();
            try
            {
                change();
            }
            finally
            {
                Leave();
            }
        }

        private void Enter()
        {
            if (Busy)
            {
                throw new InvalidOperationException(
                    $"agent \"{Id}\" cannot think or step from within its own action, predicate or listener");
            }

            Busy = true;
            Brain.Calls++;
            NoticeRemovals();
            Active.RecoverFromSwap();
        }

        private void Leave()
        {
            try
            {
                Active.CheckTargets();
                if (Despawned)
                {
                    DropSelector();
                }

                Perception.Targets.Release(null);
            }
            finally
            {
                Busy = false;
                Brain.Calls--;
            }
            Brain.ApplyDeferred();
        }
    }
}
