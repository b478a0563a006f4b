#nullable enable

using System;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// Picks one agent's goal: the first row of the ranking that has a plan or, with variety, one of those close
    /// behind it. It can pause within a search and between two rows. It is reused, by any agent.
    /// </summary>
    internal sealed class GoalSelector
    {
        /// <summary>What it costs to take a row from the ranking and start on it, in units of work.</summary>
        private const int RowWork = 20;

        public readonly LoadedDesign Design;
        public GoalChoice Choice = new();

        private readonly PlanSearch search;
        private readonly CandidateQueue ranking = new();
        private readonly CandidateQueue scratch = new();
        private readonly VarietyDraw close = new();
        private readonly Candidate winner = new();
        private readonly Candidate contender = new();
        private AgentCore agent = null!;
        private RandomSource random = null!;
        private Phase phase;

        /// <summary>The row whose search is under way.</summary>
        private Candidate? searching;
        private CompiledGoal? current;
        private Blackboard? currentTarget;
        private bool winnerTried;

        /// <summary>Whether the planner has already started from the present state.</summary>
        private bool planned;

        /// <summary>Whether another row has become the best since it started.</summary>
        private bool stale;

        /// <summary>How often it has gone on after a pause, since it last started.</summary>
        private int resumes;

        /// <summary>
        /// For how many of those it ignores a change in the ranking. That doubles, so that a flicker cannot starve it.
        /// </summary>
        private int restartDelay;

        public GoalSelector(LoadedDesign design)
        {
            Design = design;
            search = new PlanSearch(design);
        }

        /// <summary>
        /// It tries the winner alone, then goes down the ranking, then draws among the rows close to one with a plan.
        /// </summary>
        private enum Phase
        {
            Start,
            Winner,
            Ranking,
            Drawing,
            Keep,
            Switch,
        }

        public bool HasChosen => phase >= Phase.Keep;

        public bool Switches => phase == Phase.Switch;

        private Perception Perception => agent.Perception;

        private ScoringContext Context => agent.Perception.Context;

        private double Variety => Context.Profile.Source.Variety;

        public GoalSelector Begin(AgentCore chooser, RandomSource draws)
        {
            agent = chooser;
            random = draws;
            phase = Phase.Start;
            restartDelay = 0;
            return this;
        }

        public void Release() => Design.IdleSelectors.Push(this);

        /// <summary>
        /// Chooses, or goes on choosing, and takes up the goal if it may. The agent keeps this if there is more to do.
        /// </summary>
        public void Select(Budget budget, bool maySwitch)
        {
            bool open = !Run(budget) || Switches;
            while (Switches && maySwitch && !Choice.TakeClaims(agent))
            {
                Perception.LookAround();
                phase = Phase.Start;
                open = !Run(budget) || Switches;
            }
            if (Switches && maySwitch)
            {
                Choice.TakeUp(agent);
            }
            else if (open && agent.Brain.Paused.Admit(agent))
            {
                Perception.FindContender(scratch, contender);
                agent.Selector = this;
                Choice.Report(agent);
                return;
            }
            Choice.Report(agent);
            Release();
        }

        /// <summary>
        /// Returns whether it has chosen. It changes nothing but what the agent knows to have no plan.
        /// </summary>
        public bool Run(Budget budget)
        {
            current = agent.Active.Goal is { } task ? Context.Profile.Goal(task.Index) : null;
            currentTarget = agent.Runner.TargetBoard;
            Perception.MarkCurrent();
            budget.Spend(Context.Profile.Goals.Length * (1L + Context.Own.Targets.Count));
            planned = false;
            if (phase != Phase.Start)
            {
                Resume();
            }

            long mayPauseAt = budget.Spent + PlanSearch.MinWork;
            while (true)
            {
                if (phase == Phase.Start)
                {
                    Start();
                }

                while (!HasChosen)
                {
                    if (!Advance(budget) || (!HasChosen && budget.Spent >= mayPauseAt && budget.IsSpent()))
                    {
                        return false;
                    }
                }

                if (resumes == 0 || phase == Phase.Keep || Confirm())
                {
                    return true;
                }

                phase = Phase.Start;
            }
        }

        public void Save(SaveWriter writer)
        {
            writer.Integer((int)phase);
            writer.Integer(resumes);
            writer.Integer(restartDelay);
            writer.Flag(stale);
            writer.Flag(winnerTried);
            writer.Flag(Choice.PassedOver);
            writer.Flag(Choice.Drawn);
            writer.Number(Choice.Score);
            writer.Row(winner);
            writer.Row(contender);
            writer.Row(Choice.Row);
            if (!Choice.Row.IsEmpty)
            {
                Choice.Plan.Save(writer);
            }

            writer.List(ranking.Waiting.Items.Where(_ => phase == Phase.Ranking).OrderBy(row => row), writer.Row);
            writer.List(close.Rows.Where(_ => phase == Phase.Drawing), writer.Row);
            writer.Row(searching ?? new Candidate());
            if (searching != null)
            {
                search.Save(writer);
            }
        }

        public void Restore(SaveReader reader)
        {
            phase = (Phase)reader.UpTo((int)Phase.Switch);
            resumes = reader.Natural();
            restartDelay = reader.Below(1 << 30);
            stale = reader.Flag();
            winnerTried = reader.Flag();
            Choice.PassedOver = reader.Flag();
            Choice.Drawn = reader.Flag();
            Choice.Score = reader.Number();
            winner.Copy(reader.Row());
            contender.Copy(reader.Row());
            Choice.Row.Copy(reader.Row());
            if (!Choice.Row.IsEmpty)
            {
                Choice.Plan.Restore(reader, Design.Tasks.Length);
                reader.Require(
                    PlanShape.IsSound(Choice.Plan, Design.Tasks, Choice.Row.Goal.Task, 0),
                    "a plan does not fit its tasks");
            }
            ranking.Waiting.Clear();
            Array.ForEach(reader.Rows(), ranking.Waiting.Add);
            close.Rows.Clear();
            close.Rows.AddRange(reader.Rows());
            searching = reader.Row() is { IsEmpty: false } row ? row : null;
            reader.Require(
                (!winner.IsEmpty || HasChosen) && !(phase == Phase.Drawing && Choice.Row.IsEmpty),
                "a choice lacks its row");
            if (searching != null)
            {
                search.Begin(agent, searching.Goal.Task, searching.Target);
                search.Restore(reader);
            }
        }

        private void Start()
        {
            Choice.Row.Clear();
            Choice.Score = resumes = 0;
            Choice.PassedOver = Choice.Drawn = stale = winnerTried = false;
            searching = null;
            if (!scratch.Decide(Context, winner))
            {
                ChooseNoGoal();
            }
            else if (winner.IsRow(current, currentTarget))
            {
                phase = Phase.Keep;
            }
            else
            {
                ScoreCurrent();
                phase = KeepsCurrentOver(winner, winner.Score) ? Phase.Keep : Phase.Winner;
            }
        }

        /// <summary>
        /// Starts again if another row has become the best, or the one under search can no longer win.
        /// </summary>
        private void Resume()
        {
            CompiledGoal? goalBefore = contender.Goal;
            Blackboard? targetBefore = contender.Target;
            Perception.FindContender(scratch, contender);
            stale |= !contender.IsRow(goalBefore, targetBefore);
            bool lost = searching != null && double.IsNaN(Perception.Rescore(searching));
            if (lost || (stale && resumes >= restartDelay))
            {
                restartDelay = lost ? restartDelay : Math.Max(1, 2 * restartDelay);
                phase = Phase.Start;
            }
            else
            {
                resumes++;
                ScoreCurrent();
            }
        }

        /// <summary>
        /// Holds a choice that was made over several frames to the present. Returns false if it must be made again.
        /// </summary>
        private bool Confirm()
        {
            Candidate chosen = Choice.Row;
            if (chosen.IsEmpty)
            {
                phase = current != null && double.IsNaN(Choice.CurrentScore) ? Phase.Switch : Phase.Keep;
                return true;
            }
            Choice.Score = Perception.Rescore(chosen);
            if (double.IsNaN(Choice.Score))
            {
                return false;
            }

            if (KeepsCurrentOver(chosen, Choice.Score))
            {
                phase = Phase.Keep;
                return true;
            }
            search.Begin(agent, chosen.Goal.Task, chosen.Target);
            return search.Holds(Choice.Plan);
        }

        /// <summary>Deals with one row, and returns false if its search has paused.</summary>
        private bool Advance(Budget budget)
        {
            Candidate? row = searching;
            if (row == null)
            {
                budget.Spend(RowWork);
                row = phase == Phase.Drawing ? Draw() : NextRow();
                if (row == null || !NeedsSearch(row))
                {
                    return true;
                }

                search.Begin(agent, row.Goal.Task, row.Target);
                search.Problem.SameState = planned;
                planned = true;
            }
            searching = search.Finish(budget) ? null : row;
            if (searching == null && search.Result == PlanResult.Plan)
            {
                Choice.Plan.Copy(search.Plan);
                Choose(row);
            }
            else if (searching == null)
            {
                RecordNoPlan(row);
            }

            return searching == null;
        }

        /// <summary>Returns the next row to plan; null if there is none for now.</summary>
        private Candidate? NextRow()
        {
            if (phase == Phase.Winner && !winnerTried && Variety == 0)
            {
                winnerTried = true;
                return winner;
            }
            if (phase == Phase.Winner)
            {
                ranking.Fill(Context);
                phase = Phase.Ranking;
            }
            Candidate? row = ranking.Poll(Context);
            if (row == null)
            {
                ChooseNoGoal();
            }
            else if (KeepsCurrentOver(row, row.Score))
            {
                phase = Phase.Keep;
            }
            else if (!winnerTried || !row.IsRow(winner.Goal, winner.Target))
            {
                return row;
            }

            return null;
        }

        /// <summary>
        /// Drawing again whenever a row has no plan gives the odds of a draw among those that have one.
        /// </summary>
        private Candidate? Draw()
        {
            Candidate? row = close.Draw(Choice.Row, Context, random);
            phase = row == null ? Phase.Switch : phase;
            return row;
        }

        /// <summary>Settles a row without the planner, if it can.</summary>
        private bool NeedsSearch(Candidate row)
        {
            if (resumes > 0 && double.IsNaN(Perception.Rescore(row)))
            {
                return false;
            }

            CompiledTask task = Design.Tasks[row.Goal.Task];
            if (Perception.NoPlans.Failure(task.Index, row.Target) is { } last
                && (
                    agent.Timers.IsInFuture(last.Until)
                        || (
                            last.Fingerprint != PlanCacheKey.None
                                && last.Fingerprint == search.Fingerprint(agent, task.Index, row.Target))))
            {
                Choice.PassedOver |= phase != Phase.Drawing;
                return false;
            }
            if (task.Kind != TaskKind.Simple
                || !task.IsPlannable
                || task.FiniteCost != null
                || PlanRunner.UnmetCondition(task, agent.Board, row.Target, row.Target) != null)
            {
                return true;
            }

            Choice.Plan.Count = 0;
            Choice.Plan.Add(task.Index, 0, false, 0, null);
            Choose(row);
            return false;
        }

        private void RecordNoPlan(Candidate row)
        {
            int goal = row.Goal.Task;
            Choice.PassedOver |= phase != Phase.Drawing;
            bool known = Perception.NoPlans.Failure(goal, row.Target) != null;
            NoPlanCache.Attempt attempt = Perception.NoPlans.Fail(goal, row.Target?.Id);
            // A search that ran to its limit is too costly to repeat for every small change.
            attempt.Until = agent.Timers.Now + (search.Result == PlanResult.Limit ? row.Goal.Retry : 0);
            attempt.Fingerprint = search.FingerprintOfFailure();
            if (!known && agent.HasListeners)
            {
                NotePassedOver(Design.Tasks[goal].Name, row.Target?.Id, search.WhyNot());
            }
        }

        private void NotePassedOver(string goal, string? target, Func<string> why) =>
            Choice.Notes.Enqueue(
                AgentEvent.Note(agent, () => $"{ActiveGoal.Label(goal, target)} is passed over: {why()}", null));

        private void Choose(Candidate row)
        {
            if (Perception.NoPlans.Failure(row.Goal.Task, row.Target) is { } last)
            {
                last.Failed = false;
            }

            Choice.Row.Copy(row);
            Choice.Score = row.Score;
            Choice.Drawn = phase == Phase.Drawing;
            phase = Choice.Drawn || Variety == 0 ? Phase.Switch : Phase.Drawing;
            if (phase == Phase.Drawing)
            {
                close.Fill(Choice.Row, ranking, Variety);
            }
        }

        private void ChooseNoGoal() => phase = current == null ? Phase.Keep : Phase.Switch;

        private void ScoreCurrent() =>
            Choice.CurrentScore = current == null
                ? double.NaN
                : GoalScoring.EligibleScore(current, Context, currentTarget);

        /// <summary>Returns whether the current goal would be kept even if that rival had a plan.</summary>
        private bool KeepsCurrentOver(Candidate rival, double score) =>
            current != null
                && (
                    RankOrder.IsWithinVariety(current, Choice.CurrentScore, rival.Goal, score, Variety)
                        || (current.Priority > rival.Goal.Priority && !double.IsNaN(Choice.CurrentScore)));
    }
}
