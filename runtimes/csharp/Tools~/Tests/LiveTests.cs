#nullable enable

using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Threading;

namespace Ponder.Tests
{
    /// <summary>The live link, over real sockets on free loopback ports.</summary>
    internal sealed class LiveTests
    {
        private const string Hello = "{'type': 'hello', 'protocol': 1, 'token': 'key'}";
        private readonly byte[] program;

        public LiveTests(byte[] program)
        {
            this.program = program;
        }

        public void ABadHelloIsRefused()
        {
            foreach ((string hello, string? code) in
                new[]
                {
                    (Hello.Replace("key", "kez"), "token"),
                    (Hello.Replace("1", "2"), "protocol"),
                    (Hello.Replace("{", "{'brain': 'Deer', "), "brain"),
                    ("GET / HTTP/1.1", null),
                    (new string('x', 5000), null),
                })
            {
                using var link = new Link(program);
                link.Send(hello);
                Check.Equal(link.Next("error")?.Text("code"), code);
                Check.Equal(link.Next("hello"), null);
            }
        }

        public void ABadMessageIsRefusedAndTheLinkGoesOn()
        {
            using var link = new Link(program);
            link.Send(Hello);
            foreach ((string message, string code, string reason) in
                new[]
                {
                    ("{'type': 'force', ", "unreadable", "not JSON"),
                    ("[1]", "unreadable", "must be an object"),
                    (new string('[', 100_000), "unreadable", "too deep"),
                    ("{'type': '\\u12'}", "unreadable", ""),
                    ("{'type': 'watch', 'every': 'often'}", "unreadable", "must be a number"),
                    ("{'type': 'program', 'program': 'AAAA'}", "unreadable", "not a Ponder program"),
                    ("{'type': 'design', 'design': {}}", "unsupported", "compiled programs"),
                    ("{'type': 'force', 'agent': 'b', 'task': 'Rest'}", "agent", "no agent \"b\""),
                    ("{'type': 'force', 'agent': 'a', 'task': 'Rust'}", "goal", "did you mean \"Rest\""),
                })
            {
                link.Send(message);
                Json.Fields? error = link.Next("error");
                Check.Equal(error?.Text("code"), code);
                Check.Contains(error?.Text("message"), reason);
            }
            link.Send($"{{'type': 'program', 'program': '{Convert.ToBase64String(program)}'}}");
            Check.Equal(link.Next("ok")?.Text("for"), "program");
        }

        public void APausedGameStepsAndGoesOnWhenTheEditorLeaves()
        {
            using var link = new Link(program);
            link.Send(Hello);
            link.Send("{'type': 'pause'}");
            link.Next("status");
            double time = link.Agent.Time;
            link.Send(
                "{'type': 'step'}\n{'type': 'force', 'agent': 'a', 'task': 'Rest'}\n{'type': 'watch', 'agent': 'a'}");
            Json.Fields? frame = link.Next("frame");
            Check.Equal((frame?.Number("time"), frame?["forced"], link.Agent.CurrentGoal), (time + 1, true, "Rest"));
            link.Leave();
            Check.That(SpinWait.SpinUntil(link.Server.BeginFrame, 10_000), "the game stays paused");
        }

        public void WithNoEditorItMakesNoGarbage()
        {
            using var server = new LiveServer(new Brain<string>(program), 0);
            server.BeginFrame();
            Check.Equal(Check.GarbageOf(() => server.BeginFrame()), 0);
        }

        /// <summary>A game with one agent, and an editor's end of its link.</summary>
        private sealed class Link : IDisposable
        {
            private readonly Scheduler scheduler;
            private readonly Socket socket = new(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
            private readonly BlockingCollection<string> lines = new();

            public Link(byte[] program)
            {
                Brain<string> brain = ApiTests.Guards(program, () => new ApiTests.CountingPatrol());
                Agent = brain.Spawn("a", "Ann");
                scheduler = Scheduler.ByCount(brain, 1, 1);
                Server = new LiveServer(brain, new IPEndPoint(IPAddress.Loopback, 0), "key");
                socket.Connect(Server.Address);
                new Thread(Read) { IsBackground = true }.Start();
            }

            public Agent Agent { get; }

            public LiveServer Server { get; }

            public void Send(string line) => socket.Send(Encoding.UTF8.GetBytes(line.Replace('\'', '"') + "\n"));

            /// <summary>
            /// Plays frames until a message of that type comes, and returns null if the game hangs up first.
            /// </summary>
            public Json.Fields? Next(string type)
            {
                for (var clock = Stopwatch.StartNew(); !lines.IsCompleted;)
                {
                    Check.That(clock.Elapsed.TotalSeconds < 20, $"no {type} has come");
                    if (Server.BeginFrame())
                    {
                        scheduler.Update(1);
                    }

                    if (lines.TryTake(out string? line, 1)
                        && Json.Fields.Parse(line) is { } message
                        && message.Text("type") == type)
                    {
                        return message;
                    }
                }
                return null;
            }

            public void Leave() => socket.Shutdown(SocketShutdown.Both);

            public void Dispose()
            {
                Server.Dispose();
                socket.Dispose();
            }

            private void Read()
            {
                try
                {
                    using var reader = new StreamReader(new NetworkStream(socket));
                    while (reader.ReadLine() is { } line)
                    {
                        lines.Add(line);
                    }
                }
                catch (Exception e) when (e is IOException or ObjectDisposedException)
                {
                    // Either end has closed the link.
                }
                finally
                {
                    lines.CompleteAdding();
                }
            }
        }
    }
}
