#nullable enable

using System;
using System.Globalization;
using System.IO;
using System.Net.Sockets;
using System.Threading;

namespace Ponder.Example
{
    /// <summary>
    /// A guard who patrols until he is tired, walks back to his post and rests. Attach the editor to change his
    /// mind.
    /// </summary>
    internal static class Example
    {
        private const double FrameSeconds = 1.0 / 60;

        private static int Main(string[] args)
        {
            if (args.Length == 0)
            {
                Console.Error.WriteLine("usage: Example PROGRAM [PORT]");
                return 2;
            }
            try
            {
                Play(
                    args[0],
                    args.Length > 1 ? int.Parse(args[1], CultureInfo.InvariantCulture) : LiveServer.DefaultPort);
                return 0;
            }
            catch (Exception e) when (
                e is DesignException
                    or IOException
                    or SocketException
                    or FormatException)
            { Console.Error.WriteLine(e.Message); return 2; }
        }

        private static void Play(string program, int port)
        {
            var brain = new Brain<Guard>(File.ReadAllBytes(program), program);
            brain.AddAction(GuardNames.Actions.Patrol, Patrol);
            brain.AddAction(GuardNames.Actions.GoToPost, GoToPost);
            brain.AddAction(GuardNames.Actions.Rest, Rest);
            brain.Happened += happened => Console.WriteLine(happened);
            Handle<double> stamina = brain.Bind(GuardNames.Inputs.Stamina);
            Handle<bool> atPost = brain.Bind(GuardNames.Inputs.AtPost);
            Agent<Guard> agent = brain.Spawn("guard", new Guard());

            var scheduler = Scheduler.ByTime(brain, TimeSpan.FromMilliseconds(1));
            var watcher = new ProgramWatcher(brain, program);
            watcher.Refused += refusal => Console.WriteLine(refusal.Message);
            using var live = new LiveServer(brain, port);
            Console.WriteLine($"Attach to {live.Address}");
            while (true)
            {
                watcher.Update();
                agent.Set(stamina, agent.Self.Stamina);
                agent.Set(atPost, agent.Self.AtPost);
                if (live.BeginFrame())
                {
                    scheduler.Update(FrameSeconds);
                }

                Thread.Sleep(TimeSpan.FromSeconds(FrameSeconds));
            }
        }

        private static Outcome Patrol(Run<Guard> run)
        {
            run.Self.AtPost = false;
            run.Self.Stamina = Math.Max(0, run.Self.Stamina - run.DeltaTime);
            return Outcome.Running;
        }

        private static Outcome GoToPost(Run<Guard> run)
        {
            run.Self.AtPost = run.Elapsed >= 2;
            return run.Self.AtPost ? Outcome.Success : Outcome.Running;
        }

        private static Outcome Rest(Run<Guard> run)
        {
            run.Self.Stamina = Math.Min(100, run.Self.Stamina + 5 * run.DeltaTime);
            return run.Self.Stamina < 100 ? Outcome.Running : Outcome.Success;
        }

        private sealed class Guard
        {
            public double Stamina { get; set; } = 100;

            public bool AtPost { get; set; } = true;
        }
    }
}
