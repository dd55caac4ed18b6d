<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Engine</name>
    <message>
        <source>Look into </source>
        <translation>Untersuchen Sie </translation>
    </message>
    <message>
        <source>It takes %1% of the trace. Analyse its source or its binary together with the trace, for advice that is weighted by that.</source>
        <translation>Das macht %1% des Traces aus. Analysieren Sie Quelltext oder Binärdatei zusammen mit dem Trace, um danach gewichtete Vorschläge zu erhalten.</translation>
    </message>
    <message>
        <source>A trace alone does not show what could be saved.</source>
        <translation>Ein Trace allein zeigt nicht, was sich sparen ließe.</translation>
    </message>
    <message>
        <source>it reaches %1% of the bandwidth</source>
        <translation>es erreicht %1% der Bandbreite</translation>
    </message>
    <message>
        <source> and %1% of the arithmetic peak</source>
        <translation> und %1% der Rechenspitze</translation>
    </message>
    <message>
        <source>It has no results: it failed to load or to compile, or is not done yet.</source>
        <translation>Keine Ergebnisse: Das Laden oder Kompilieren schlug fehl oder läuft noch.</translation>
    </message>
    <message>
        <source>is not one of the sources</source>
        <translation>ist keine der Quellen</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>Tried on a GPU, it saved %1% of the kernel&apos;s time.</source>
        <translation>Auf einer GPU getestet, sparte es %1% der Zeit des Kernels.</translation>
    </message>
    <message>
        <source>By a rule of thumb%1, %2% of the kernel&apos;s time.</source>
        <translation>Nach einer Faustregel%1, %2% der Zeit des Kernels.</translation>
    </message>
    <message>
        <source> from </source>
        <translation> aus </translation>
    </message>
    <message>
        <source> The kernel is in no open trace, so what that is worth is unknown.</source>
        <translation> Der Kernel ist in keinem offenen Trace, daher ist der Nutzen unbekannt.</translation>
    </message>
    <message>
        <source> The kernel is %1% of %2.</source>
        <translation> Der Kernel macht %1% von %2 aus.</translation>
    </message>
    <message>
        <source>it has no profile, or its device no roof</source>
        <translation>es hat kein Profil, oder sein Gerät keine Roofline</translation>
    </message>
    <message>
        <source>, and the peak of %1 was not measured</source>
        <translation>, und die Spitze für %1 wurde nicht gemessen</translation>
    </message>
    <message>
        <source> It faulted: %1.</source>
        <translation> Es trat ein Fehler auf: %1.</translation>
    </message>
    <message>
        <source>It was not timed.</source>
        <translation>Die Zeit wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>It ran on the CPU executor, which gives no GPU time.</source>
        <translation>Es lief auf dem CPU-Executor, der keine GPU-Zeit liefert.</translation>
    </message>
    <message>
        <source>Give %1 more workgroups</source>
        <translation>%1 braucht mehr Workgroups</translation>
    </message>
    <message>
        <source>Its grid has %1, and %2 has %3 compute units, so the others stay idle. Share the work out more finely, or run it beside other kernels.</source>
        <translation>Sein Grid hat %1, und %2 hat %3 Compute Units; die übrigen bleiben untätig. Teilen Sie die Arbeit feiner auf, oder lassen Sie es neben anderen Kerneln laufen.</translation>
    </message>
    <message>
        <source>As if all but 2 µs of its time fell with the number of units at work.</source>
        <translation>Als sänke seine Zeit bis auf 2 µs mit der Zahl der arbeitenden Einheiten.</translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation>Zur Basis zurückkehren</translation>
    </message>
    <message>
        <source>It gives the same outputs, and takes %1 where this takes %2.</source>
        <translation>Sie liefert dieselben Ausgaben und braucht %1 statt %2.</translation>
    </message>
    <message>
        <source>Both were timed in one run.</source>
        <translation>Beide wurden im selben Lauf gemessen.</translation>
    </message>
    <message>
        <source>It takes %1 on %2.%3</source>
        <translation>Es braucht %1 auf %2.%3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Kernels for %1: %2. </source>
        <translation>Kernel für %1: %2. </translation>
    </message>
    <message>
        <source>Suggestions: %1.</source>
        <translation>Vorschläge: %1.</translation>
    </message>
    <message>
        <source>it was not timed</source>
        <translation>die Zeit wurde nicht gemessen</translation>
    </message>
    <message>
        <source>it fits in the cache, so the memory&apos;s bandwidth is not its limit</source>
        <translation>es passt in den Cache, daher begrenzt die Speicherbandbreite nicht</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>der CPU</translation>
    </message>
    <message>
        <source>Multiply %1 as %2 on %3</source>
        <translation>Multiplizieren Sie %1 als %2 auf %3</translation>
    </message>
    <message>
        <source>A product takes %1, and with CSR %2. Converting takes %3, which %4 products repay.</source>
        <translation>Ein Produkt braucht %1, mit CSR %2. Die Umwandlung braucht %3, was sich nach %4 Produkten lohnt.</translation>
    </message>
    <message>
        <source>For each product, with both results checked against Eigen&apos;s.</source>
        <translation>Je Produkt; beide Ergebnisse wurden mit dem von Eigen verglichen.</translation>
    </message>
    <message>
        <source>Multiply %1 on %2</source>
        <translation>Multiplizieren Sie %1 auf %2</translation>
    </message>
    <message>
        <source>%1 takes %2 there, and the best on the CPU %3. The matrix and the vectors must stay on the device.</source>
        <translation>%1 braucht dort %2, das Beste auf der CPU %3. Matrix und Vektoren müssen auf dem Gerät bleiben.</translation>
    </message>
    <message>
        <source>For each product, without transfers.</source>
        <translation>Je Produkt, ohne Übertragungen.</translation>
    </message>
    <message>
        <source>%1 product</source>
        <translation>%1-Produkt</translation>
    </message>
    <message>
        <source>Store %1 as %2</source>
        <translation>Speichern Sie %1 als %2</translation>
    </message>
    <message>
        <source>It takes %1, and as CSR %2.</source>
        <translation>Das belegt %1, als CSR %2.</translation>
    </message>
    <message>
        <source>Counted from the matrix&apos;s own structure.</source>
        <translation>An der Struktur der Matrix selbst gezählt.</translation>
    </message>
    <message>
        <source>%1 × %2, %3, with %4 non-zeros. Smallest as %5.</source>
        <translation>%1 × %2, %3, mit %4 Nichtnullen. Am kleinsten als %5.</translation>
    </message>
    <message>
        <source> Fastest on %1 as %2.</source>
        <translation> Am schnellsten auf %1 als %2.</translation>
    </message>
    <message>
        <source>Its arena is unknown, since a size is.</source>
        <translation>Die Arena ist unbekannt, da eine Größe es ist.</translation>
    </message>
    <message>
        <source>Its arena is unknown until %1 is bound.</source>
        <translation>Die Arena ist unbekannt, bis %1 gebunden ist.</translation>
    </message>
    <message>
        <source>Place the buffers of %1 in one arena</source>
        <translation>Legen Sie die Puffer von %1 in eine Arena</translation>
    </message>
    <message>
        <source>Side by side they take %1, and at the plan&apos;s offsets %2.</source>
        <translation>Nebeneinander belegen sie %1, an den Offsets des Plans %2.</translation>
    </message>
    <message>
        <source>The chain ran from that arena.</source>
        <translation>Die Kette lief aus dieser Arena.</translation>
    </message>
    <message>
        <source>Against no sharing at all; a runtime may share some already.</source>
        <translation>Gegenüber gar keinem Teilen; eine Laufzeitumgebung teilt vielleicht schon manches.</translation>
    </message>
    <message>
        <source>Fuse %1 at %2</source>
        <translation>Fusionieren Sie %1 bei %2</translation>
    </message>
    <message>
        <source>Bytes of traffic, against writing and reading each buffer once.</source>
        <translation>Übertragene Bytes, gegenüber einmaligem Schreiben und Lesen jedes Puffers.</translation>
    </message>
    <message>
        <source>a trace does not say; add a timed run of this kernel</source>
        <translation>ein Trace sagt das nicht; fügen Sie einen gemessenen Lauf dieses Kernels hinzu</translation>
    </message>
    <message>
        <source>in its run on %1, %2</source>
        <translation>in seinem Lauf auf %1: %2</translation>
    </message>
    <message>
        <source>it takes under 5 µs, most of which any launch takes</source>
        <translation>es braucht unter 5 µs, und das meiste davon braucht jeder Start</translation>
    </message>
    <message>
        <source>it is a copy or a fill</source>
        <translation>es ist eine Kopie oder Füllung</translation>
    </message>
    <message>
        <source>nothing runs on any stream</source>
        <translation>auf keinem Stream läuft etwas</translation>
    </message>
    <message>
        <source>At most: the measured gaps, if all of them went.</source>
        <translation>Höchstens: die gemessenen Lücken, wenn alle wegfielen.</translation>
    </message>
    <message>
        <source>Keep the host ahead of the device</source>
        <translation>Halten Sie den Host dem Gerät voraus</translation>
    </message>
    <message>
        <source>until the host launches the next event</source>
        <translation>bis der Host das nächste Ereignis startet</translation>
    </message>
    <message>
        <source>Look at what the host does in the longest; take out synchronisation, and replay runs of small launches as a graph.</source>
        <translation>Sehen Sie nach, was der Host in der längsten tut; entfernen Sie Synchronisation, und spielen Sie Folgen kleiner Starts als Graph ab.</translation>
    </message>
    <message>
        <source>Launch fewer, larger kernels</source>
        <translation>Starten Sie weniger, größere Kernel</translation>
    </message>
    <message>
        <source>between events that were launched in time</source>
        <translation>zwischen rechtzeitig gestarteten Ereignissen</translation>
    </message>
    <message>
        <source>Fuse neighbours, or put independent work on another stream.</source>
        <translation>Fusionieren Sie Nachbarn, oder legen Sie unabhängige Arbeit auf einen anderen Stream.</translation>
    </message>
    <message>
        <source>Hand over between streams less often</source>
        <translation>Übergeben Sie seltener zwischen Streams</translation>
    </message>
    <message>
        <source>while one stream takes over from another</source>
        <translation>während ein Stream von einem anderen übernimmt</translation>
    </message>
    <message>
        <source>Keep dependent work on one stream.</source>
        <translation>Halten Sie abhängige Arbeit auf einem Stream.</translation>
    </message>
    <message>
        <source>Find what the device waits for</source>
        <translation>Finden Sie heraus, worauf das Gerät wartet</translation>
    </message>
    <message>
        <source>for reasons that the file does not give</source>
        <translation>aus Gründen, die die Datei nicht nennt</translation>
    </message>
    <message>
        <source>Record the host&apos;s calls and the waits between streams too, and look for other processes or ranks that hold it up.</source>
        <translation>Zeichnen Sie auch die Aufrufe des Hosts und das Warten zwischen Streams auf, und suchen Sie nach anderen Prozessen oder Ranks, die es aufhalten.</translation>
    </message>
    <message>
        <source>Overlap copies with kernels</source>
        <translation>Überlappen Sie Kopien mit Kerneln</translation>
    </message>
    <message>
        <source>For %1 the device only copies from or to the host. Copy from pinned memory on a stream of its own, or keep the data on the device.</source>
        <translation>Für %1 kopiert das Gerät nur vom oder zum Host. Kopieren Sie aus gepinntem Speicher auf einem eigenen Stream, oder lassen Sie die Daten auf dem Gerät.</translation>
    </message>
    <message>
        <source>At most: the measured time of those copies, if all of it were hidden.</source>
        <translation>Höchstens: die gemessene Zeit dieser Kopien, wenn sie ganz verdeckt würde.</translation>
    </message>
    <message>
        <source>the trace&apos;s GPU</source>
        <translation>die GPU des Traces</translation>
    </message>
    <message>
        <source>Events: %1. Traces: %2. Busy for %3 of %4.%5%6</source>
        <translation>Ereignisse: %1. Traces: %2. Beschäftigt für %3 von %4.%5%6</translation>
    </message>
    <message>
        <source>is damaged or cut short: %1</source>
        <translation>ist beschädigt oder abgeschnitten: %1</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged or cut short</source>
        <translation>hat ein beschädigtes oder abgeschnittenes Offload-Bundle</translation>
    </message>
    <message>
        <source>has a compressed bundle of version %1 and method %2; Heddle reads versions 1 to 3, with zlib or zstd</source>
        <translation>hat ein komprimiertes Bundle der Version %1 mit Methode %2; Heddle liest die Versionen 1 bis 3, mit zlib oder zstd</translation>
    </message>
    <message>
        <source>has a compressed bundle of %1 MiB; the limit is %2 MiB</source>
        <translation>hat ein komprimiertes Bundle von %1 MiB; die Grenze ist %2 MiB</translation>
    </message>
    <message>
        <source>has a compressed bundle, and %1</source>
        <translation>hat ein komprimiertes Bundle, und %1</translation>
    </message>
    <message>
        <source>has a compressed bundle that is damaged: %1</source>
        <translation>hat ein beschädigtes komprimiertes Bundle: %1</translation>
    </message>
    <message>
        <source>is a code object that names no target, or is damaged</source>
        <translation>ist ein Codeobjekt, das kein Ziel nennt oder beschädigt ist</translation>
    </message>
    <message>
        <source>an offload bundle</source>
        <translation>ein Offload-Bundle</translation>
    </message>
    <message>
        <source>a static library</source>
        <translation>eine statische Bibliothek</translation>
    </message>
    <message>
        <source>an ELF file</source>
        <translation>eine ELF-Datei</translation>
    </message>
    <message>
        <source>a code object</source>
        <translation>ein Codeobjekt</translation>
    </message>
    <message>
        <source>a cubin</source>
        <translation>ein Cubin</translation>
    </message>
    <message>
        <source>an object file</source>
        <translation>eine Objektdatei</translation>
    </message>
    <message>
        <source>an executable</source>
        <translation>ein Programm</translation>
    </message>
    <message>
        <source>a shared library</source>
        <translation>eine dynamische Bibliothek</translation>
    </message>
    <message>
        <source>expands to more than the limit of %1 MiB</source>
        <translation>entpackt sich auf mehr als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged: it does not start as one</source>
        <translation>hat ein beschädigtes Offload-Bundle: Es beginnt nicht wie eines</translation>
    </message>
    <message>
        <source>has code for more than %1 targets</source>
        <translation>hat Code für mehr als %1 Ziele</translation>
    </message>
    <message>
        <source>has no code for %1; it has %2</source>
        <translation>hat keinen Code für %1; vorhanden: %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 MiB of code for %2</source>
        <translation>hat mehr als die Grenze von %1 MiB Code für %2</translation>
    </message>
    <message>
        <source>an unnamed compiler</source>
        <translation>ein ungenannter Compiler</translation>
    </message>
    <message>
        <source>the code object is damaged: it has no code for the kernel %1</source>
        <translation>das Codeobjekt ist beschädigt: Es hat keinen Code für den Kernel %1</translation>
    </message>
    <message>
        <source>the code object is damaged: it cannot be decoded</source>
        <translation>das Codeobjekt ist beschädigt: Es lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>das Backend</translation>
    </message>
    <message>
        <source>the linker</source>
        <translation>der Linker</translation>
    </message>
    <message>
        <source>it is not valid IR for LLVM </source>
        <translation>es ist keine gültige IR für LLVM </translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>ist kein Text</translation>
    </message>
    <message>
        <source>compiled with the flags %1in %2</source>
        <translation>kompiliert mit den Flags %1in %2</translation>
    </message>
    <message>
        <source>, except </source>
        <translation>, außer </translation>
    </message>
    <message>
        <source>compiled without the flags in %1: %2</source>
        <translation>kompiliert ohne die Flags in %1: %2</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>es lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>unknown optimisation level &apos;%1&apos;; use 0, 1, 2, 3, s or z</source>
        <translation>unbekannte Optimierungsstufe &apos;%1&apos;; verwenden Sie 0, 1, 2, 3, s oder z</translation>
    </message>
    <message>
        <source>%1 has no waves of %2 lanes</source>
        <translation>%1 hat keine Waves mit %2 Lanes</translation>
    </message>
    <message>
        <source>%1 has no workgroup processors; WGP mode needs an RDNA target</source>
        <translation>%1 hat keine Workgroup-Prozessoren; der WGP-Modus braucht ein RDNA-Ziel</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a macro definition; write NAME or NAME=VALUE</source>
        <translation>&apos;%1&apos; ist keine Makrodefinition; schreiben Sie NAME oder NAME=WERT</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a template kernel, such as gemm&lt;64&gt;</source>
        <translation>&apos;%1&apos; ist nicht der Name eines Template-Kernels wie gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>cannot instantiate %1: %2</source>
        <translation>Instanziieren von %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>a header was not found, so %1 was searched too</source>
        <translation>ein Header wurde nicht gefunden, daher wurde auch %1 durchsucht</translation>
    </message>
    <message>
        <source>the CPU executor</source>
        <translation>dem CPU-Executor</translation>
    </message>
    <message>
        <source>it has no ptxas</source>
        <translation>ptxas fehlt</translation>
    </message>
    <message>
        <source>it has no nvvm/libdevice</source>
        <translation>nvvm/libdevice fehlt</translation>
    </message>
    <message>
        <source>ptxas %1 when asked for its version</source>
        <translation>ptxas %1, als nach der Version gefragt wurde</translation>
    </message>
    <message>
        <source> with CUDA</source>
        <translation> mit CUDA</translation>
    </message>
    <message>
        <source>machine code for %1 needs a CUDA toolkit, and %2; set CUDA_PATH. Runs and memory profiles on the CPU executor need none</source>
        <translation>Maschinencode für %1 braucht ein CUDA-Toolkit, und %2; setzen Sie CUDA_PATH. Läufe und Speicherprofile auf dem CPU-Executor brauchen keines</translation>
    </message>
    <message>
        <source>none was found</source>
        <translation>es wurde keines gefunden</translation>
    </message>
    <message>
        <source>none is usable (</source>
        <translation>keines ist brauchbar (</translation>
    </message>
    <message>
        <source>the compiler %1 %2 when asked how it compiles HIP%3</source>
        <translation>der Compiler %1 %2, als gefragt wurde, wie er HIP kompiliert%3</translation>
    </message>
    <message>
        <source>the compiler %1</source>
        <translation>der Compiler %1</translation>
    </message>
    <message>
        <source>the size of a warp is defined as 32</source>
        <translation>die Größe eines Warps ist als 32 definiert</translation>
    </message>
    <message>
        <source>a lane or a warp is numbered by dividing by 32</source>
        <translation>eine Lane oder ein Warp wird durch Division durch 32 nummeriert</translation>
    </message>
    <message>
        <source>every 32nd thread is taken as the first lane of a warp</source>
        <translation>jeder 32. Thread gilt als erste Lane eines Warps</translation>
    </message>
    <message>
        <source>a vote is cut to 32 bits</source>
        <translation>eine Abstimmung wird auf 32 Bit gekürzt</translation>
    </message>
    <message>
        <source>a reduction by shuffles starts from a distance of 16</source>
        <translation>eine Reduktion mit Shuffles beginnt beim Abstand 16</translation>
    </message>
    <message>
        <source>%1: %2, and a wave of this target has 64 lanes</source>
        <translation>%1: %2, und eine Wave dieses Ziels hat 64 Lanes</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> und %1 weitere</translation>
    </message>
    <message>
        <source>assumes 32 lanes</source>
        <translation>nimmt 32 Lanes an</translation>
    </message>
    <message>
        <source>the compiler %1 %2 while building a support library: %3</source>
        <translation>der Compiler %1 %2 beim Bauen einer Hilfsbibliothek: %3</translation>
    </message>
    <message>
        <source>the compiler&apos;s syntax tree cannot be read: %1</source>
        <translation>der Syntaxbaum des Compilers lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>%1 %2 when asked for its AMD targets</source>
        <translation>%1 %2, als nach den AMD-Zielen gefragt wurde</translation>
    </message>
    <message>
        <source>it knows none of Heddle&apos;s targets</source>
        <translation>es kennt keines der Ziele von Heddle</translation>
    </message>
    <message>
        <source>clang is missing (package clang-22)</source>
        <translation>clang fehlt (Paket clang-22)</translation>
    </message>
    <message>
        <source>it has no clang</source>
        <translation>clang fehlt</translation>
    </message>
    <message>
        <source>ld.lld is missing (package lld-22)</source>
        <translation>ld.lld fehlt (Paket lld-22)</translation>
    </message>
    <message>
        <source>HIP&apos;s headers are missing (package libamdhip64-dev)</source>
        <translation>die HIP-Header fehlen (Paket libamdhip64-dev)</translation>
    </message>
    <message>
        <source>the device libraries are missing (package rocm-device-libs)</source>
        <translation>die Gerätebibliotheken fehlen (Paket rocm-device-libs)</translation>
    </message>
    <message>
        <source>toolchain &apos;%1&apos;: no clang there; give rocm, llvm, an installation folder or the path of a clang</source>
        <translation>Toolchain &apos;%1&apos;: Dort ist kein clang; geben Sie rocm, llvm, einen Installationsordner oder den Pfad eines clang an</translation>
    </message>
    <message>
        <source>the distribution&apos;s own ROCm is too old; only its headers and libraries are used</source>
        <translation>das ROCm der Distribution ist zu alt; nur seine Header und Bibliotheken werden verwendet</translation>
    </message>
    <message>
        <source>it does not know that target</source>
        <translation>es kennt dieses Ziel nicht</translation>
    </message>
    <message>
        <source>no toolchain for %1: %2</source>
        <translation>keine Toolchain für %1: %2</translation>
    </message>
    <message>
        <source>no ROCm installation was found; set ROCM_PATH</source>
        <translation>keine ROCm-Installation gefunden; setzen Sie ROCM_PATH</translation>
    </message>
    <message>
        <source>CUDA&apos;s graphics interoperation</source>
        <translation>CUDAs Grafik-Interoperation</translation>
    </message>
    <message>
        <source>tensor cores through WMMA</source>
        <translation>Tensorkerne über WMMA</translation>
    </message>
    <message>
        <source>asynchronous barriers and copies</source>
        <translation>asynchrone Barrieren und Kopien</translation>
    </message>
    <message>
        <source>hipRAND or rocRAND</source>
        <translation>hipRAND oder rocRAND</translation>
    </message>
    <message>
        <source>hipFFT or rocFFT</source>
        <translation>hipFFT oder rocFFT</translation>
    </message>
    <message>
        <source>hipSPARSE or rocSPARSE</source>
        <translation>hipSPARSE oder rocSPARSE</translation>
    </message>
    <message>
        <source>hipSOLVER or rocSOLVER</source>
        <translation>hipSOLVER oder rocSOLVER</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: %1 (%2)</source>
        <translation>Funktion nur für NVIDIA: %1 (%2)</translation>
    </message>
    <message>
        <source>inline PTX cannot be compiled for %1 (%2)</source>
        <translation>Inline-PTX lässt sich nicht für %1 kompilieren (%2)</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: a launch from inside a kernel (%1)</source>
        <translation>Funktion nur für NVIDIA: ein Start aus einem Kernel heraus (%1)</translation>
    </message>
    <message>
        <source>it has %1 elements, and the reference has %2</source>
        <translation>es hat %1 Elemente, die Referenz %2</translation>
    </message>
    <message>
        <source>%1 elements of %2 differ, by up to %3</source>
        <translation>%1 Elemente von %2 weichen ab, um bis zu %3</translation>
    </message>
    <message>
        <source>%1 cannot be compared: %2</source>
        <translation>%1 lässt sich nicht vergleichen: %2</translation>
    </message>
    <message>
        <source>write random or random(LOW,HIGH)</source>
        <translation>schreiben Sie random oder random(LOW,HIGH)</translation>
    </message>
    <message>
        <source>in random(LOW,HIGH), LOW must be below HIGH</source>
        <translation>in random(LOW,HIGH) muss LOW unter HIGH liegen</translation>
    </message>
    <message>
        <source>%1 cannot hold the range random%2</source>
        <translation>%1 fasst nicht den Bereich random%2</translation>
    </message>
    <message>
        <source>%1 values are given for %2 elements</source>
        <translation>%1 Werte sind für %2 Elemente angegeben</translation>
    </message>
    <message>
        <source>the fill must be zero, iota, random, random(LOW,HIGH), a constant, {a list} or @file.npy</source>
        <translation>die Füllung muss zero, iota, random, random(LOW,HIGH), eine Konstante, {eine Liste} oder @datei.npy sein</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>%1 fasst nicht %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer; write TYPE[COUNT]:FILL, such as f32[1024]:random</source>
        <translation>&apos;%1&apos; ist kein Puffer; schreiben Sie TYP[ANZAHL]:FÜLLUNG, etwa f32[1024]:random</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>%1 has %2 elements, and the buffer has %3</source>
        <translation>%1 hat %2 Elemente, der Puffer %3</translation>
    </message>
    <message>
        <source>the bundled kernel %1 is missing</source>
        <translation>der mitgelieferte Kernel %1 fehlt</translation>
    </message>
    <message>
        <source>%1 faulted: %2</source>
        <translation>%1 schlug fehl: %2</translation>
    </message>
    <message>
        <source>the runner sent no result</source>
        <translation>der Runner sandte kein Ergebnis</translation>
    </message>
    <message>
        <source>the experiment has no launch</source>
        <translation>das Experiment hat keinen Start</translation>
    </message>
    <message>
        <source>buffer </source>
        <translation>Puffer </translation>
    </message>
    <message>
        <source>constant </source>
        <translation>Konstante </translation>
    </message>
    <message>
        <source>%1 has no __constant__ or __device__ variable of that name that the host can set</source>
        <translation>%1 hat keine __constant__- oder __device__-Variable dieses Namens, die der Host setzen kann</translation>
    </message>
    <message>
        <source>the value has %1 bytes, and the variable only %2</source>
        <translation>der Wert hat %1 Bytes, die Variable nur %2</translation>
    </message>
    <message>
        <source>a variable cannot be set to point at a buffer; pass the pointer as an argument</source>
        <translation>eine Variable kann nicht auf einen Puffer zeigen; übergeben Sie den Zeiger als Argument</translation>
    </message>
    <message>
        <source>the block has %1 threads, and the kernel allows at most %2</source>
        <translation>der Block hat %1 Threads, und der Kernel erlaubt höchstens %2</translation>
    </message>
    <message>
        <source>the block is %1, and the kernel requires %2</source>
        <translation>der Block ist %1, und der Kernel verlangt %2</translation>
    </message>
    <message>
        <source>%1 arguments are given, and %2 takes %3</source>
        <translation>%1 Argumente sind angegeben, und %2 nimmt %3</translation>
    </message>
    <message>
        <source>%1; the names are %2</source>
        <translation>%1; die Namen sind %2</translation>
    </message>
    <message>
        <source>there are too many values</source>
        <translation>es gibt zu viele Werte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is unknown or given twice</source>
        <translation>&apos;%1&apos; ist unbekannt oder doppelt angegeben</translation>
    </message>
    <message>
        <source>no value is given for %1</source>
        <translation>es fehlt ein Wert für %1</translation>
    </message>
    <message>
        <source>it takes a number, not a buffer</source>
        <translation>es nimmt eine Zahl, keinen Puffer</translation>
    </message>
    <message>
        <source>give its fields in braces, such as {%1 = 1}</source>
        <translation>geben Sie die Felder in geschweiften Klammern an, etwa {%1 = 1}</translation>
    </message>
    <message>
        <source>Heddle cannot fill in a value of this type; {} leaves it zero</source>
        <translation>Heddle kann keinen Wert dieses Typs einsetzen; {} lässt ihn null</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a buffer; give one as TYPE[COUNT]:FILL, such as f32[1024]:random, or name one, as in NAME or NAME + 16</source>
        <translation>&apos;%1&apos; ist kein Puffer; geben Sie einen als TYP[ANZAHL]:FÜLLUNG an, etwa f32[1024]:random, oder nennen Sie einen, wie NAME oder NAME + 16</translation>
    </message>
    <message>
        <source>%1 is declared as %2 but given %3 elements; the kernel sees their raw bits.</source>
        <translation>%1 ist als %2 deklariert, erhält aber %3-Elemente; der Kernel sieht ihre rohen Bits.</translation>
    </message>
    <message>
        <source>%1: %2 bytes of static and %3 of dynamic LDS are more than the %4 that %5 gives a workgroup</source>
        <translation>%1: %2 Bytes statisches und %3 dynamisches LDS sind mehr als die %4, die %5 einer Workgroup gibt</translation>
    </message>
    <message>
        <source>there is no buffer &apos;%1&apos;; the buffers are %2</source>
        <translation>es gibt keinen Puffer &apos;%1&apos;; die Puffer sind %2</translation>
    </message>
    <message>
        <source>the LDS array </source>
        <translation>dem LDS-Array </translation>
    </message>
    <message>
        <source>a local variable</source>
        <translation>einer lokalen Variablen</translation>
    </message>
    <message>
        <source>the local variable </source>
        <translation>der lokalen Variablen </translation>
    </message>
    <message>
        <source>byte %1 of %2, which has %3 bytes</source>
        <translation>Byte %1 von %2 (Größe: %3 Bytes)</translation>
    </message>
    <message>
        <source>element %1 of %2, which has 1 element</source>
        <translation>Element %1 von %2 (Größe: 1 Element)</translation>
    </message>
    <message>
        <source>element %1 of %2, which has %3 elements</source>
        <translation>Element %1 von %2 (Größe: %3 Elemente)</translation>
    </message>
    <message>
        <source>read of %1 bytes %2</source>
        <translation>Lesen von %1 Bytes %2</translation>
    </message>
    <message>
        <source>write of %1 bytes %2</source>
        <translation>Schreiben von %1 Bytes %2</translation>
    </message>
    <message>
        <source>through a null pointer</source>
        <translation>über einen Nullzeiger</translation>
    </message>
    <message>
        <source>at %1, which is in no buffer or array</source>
        <translation>bei %1, was in keinem Puffer oder Array liegt</translation>
    </message>
    <message>
        <source>at </source>
        <translation>bei </translation>
    </message>
    <message>
        <source>; the launch sets its size, as --shared does</source>
        <translation>; der Start legt die Größe fest, wie mit --shared</translation>
    </message>
    <message>
        <source>to &apos;%1&apos;, which is constant</source>
        <translation>in &apos;%1&apos;, das konstant ist</translation>
    </message>
    <message>
        <source>what lies outside a buffer</source>
        <translation>was außerhalb eines Puffers liegt</translation>
    </message>
    <message>
        <source>the kernel&apos;s arguments</source>
        <translation>die Argumente des Kernels</translation>
    </message>
    <message>
        <source>the launch&apos;s implicit arguments</source>
        <translation>die impliziten Argumente des Starts</translation>
    </message>
    <message>
        <source>the dispatch packet</source>
        <translation>das Dispatch-Paket</translation>
    </message>
    <message>
        <source>the job has no kernel %1</source>
        <translation>der Auftrag hat keinen Kernel %1</translation>
    </message>
    <message>
        <source> of %1 s</source>
        <translation> von %1 s</translation>
    </message>
    <message>
        <source>an atomic operation&apos;s address is not a multiple of its size</source>
        <translation>die Adresse einer atomaren Operation ist kein Vielfaches ihrer Größe</translation>
    </message>
    <message>
        <source>reads %1, and nothing has written it%2</source>
        <translation>liest %1, und nichts hat dorthin geschrieben%2</translation>
    </message>
    <message>
        <source> since it was declared on line %1</source>
        <translation> seit der Deklaration in Zeile %1</translation>
    </message>
    <message>
        <source>reached code that the compiler took to be unreachable, which points to undefined behaviour</source>
        <translation>erreichte Code, den der Compiler für unerreichbar hielt; das deutet auf undefiniertes Verhalten</translation>
    </message>
    <message>
        <source>the CPU executor cannot run </source>
        <translation>der CPU-Executor unterstützt nicht: </translation>
    </message>
    <message>
        <source>the kernel aborted</source>
        <translation>der Kernel brach ab</translation>
    </message>
    <message>
        <source>called through a pointer that is not a function of this type</source>
        <translation>Aufruf über einen Zeiger, der keine Funktion dieses Typs ist</translation>
    </message>
    <message>
        <source>calls are nested more than %1 deep</source>
        <translation>Aufrufe sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>the thread&apos;s local variables are too many or too large</source>
        <translation>die lokalen Variablen des Threads sind zu viele oder zu groß</translation>
    </message>
    <message>
        <source>still running at the time limit</source>
        <translation>läuft noch beim Zeitlimit</translation>
    </message>
    <message>
        <source>only %1 of the block&apos;s %2 threads reach this barrier; this thread has returned or taken another path</source>
        <translation>nur %1 der %2 Threads des Blocks erreichen diese Barriere; dieser Thread ist zurückgekehrt oder nahm einen anderen Weg</translation>
    </message>
    <message>
        <source>the code for NVIDIA has no kernel %1</source>
        <translation>der Code für NVIDIA hat keinen Kernel %1</translation>
    </message>
    <message>
        <source>CPU executor on %1 threads</source>
        <translation>CPU-Executor mit %1 Threads</translation>
    </message>
    <message>
        <source>CPU executor</source>
        <translation>CPU-Executor</translation>
    </message>
    <message>
        <source> is missing</source>
        <translation> fehlt</translation>
    </message>
    <message>
        <source>unknown device &apos;%1&apos;; use cpu, hip or cuda, and for a second GPU hip:1 or cuda:1</source>
        <translation>unbekanntes Gerät &apos;%1&apos;; verwenden Sie cpu, hip oder cuda, für eine zweite GPU hip:1 oder cuda:1</translation>
    </message>
    <message>
        <source>%1 is %2, which is not one of Heddle&apos;s targets</source>
        <translation>%1 ist %2, und das ist keines der Ziele von Heddle</translation>
    </message>
    <message>
        <source>of an unknown architecture</source>
        <translation>von unbekannter Architektur</translation>
    </message>
    <message>
        <source>the last is </source>
        <translation>das letzte ist </translation>
    </message>
    <message>
        <source>the device &apos;%1&apos; cannot be used: %2</source>
        <translation>das Gerät &apos;%1&apos; ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>unknown element type &apos;%1&apos;; use %2</source>
        <translation>unbekannter Elementtyp &apos;%1&apos;; verwenden Sie %2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; has more than three dimensions</source>
        <translation>%1: &apos;%2&apos; hat mehr als drei Dimensionen</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is impossibly large</source>
        <translation>%1: &apos;%2&apos; ist unmöglich groß</translation>
    </message>
    <message>
        <source>block: %1 threads are more than the %2 that a block can have</source>
        <translation>Block: %1 Threads sind mehr als die %2, die ein Block haben kann</translation>
    </message>
    <message>
        <source>a tuned parameter needs a name of its own, and a list of at least one number</source>
        <translation>ein zu tunender Parameter braucht einen eigenen Namen und eine Liste mit mindestens einer Zahl</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table</source>
        <translation>&apos;%1&apos; muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>a date or time has no meaning here; put an expression in quotes</source>
        <translation>ein Datum oder eine Uhrzeit ist hier ohne Sinn; setzen Sie einen Ausdruck in Anführungszeichen</translation>
    </message>
    <message>
        <source>each of the %1 needs a name</source>
        <translation>jeder Eintrag in %1 braucht einen Namen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number, not negative</source>
        <translation>&apos;%1&apos; muss eine nicht negative Zahl sein</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos; in %2; the keys are %3</source>
        <translation>unbekannter Schlüssel &apos;%1&apos; (%2); die Schlüssel sind %3</translation>
    </message>
    <message>
        <source>a launch</source>
        <translation>ein Start</translation>
    </message>
    <message>
        <source>a launch needs a kernel, a grid and a block</source>
        <translation>ein Start braucht einen Kernel, ein Grid und einen Block</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>unknown experiment format %1; this Heddle reads format %2</source>
        <translation>unbekanntes Experimentformat %1; dieses Heddle liest Format %2</translation>
    </message>
    <message>
        <source>an experiment</source>
        <translation>ein Experiment</translation>
    </message>
    <message>
        <source>the experiment names no source; add a line such as: source = &quot;kernel.hip&quot;</source>
        <translation>das Experiment nennt keinen Quelltext; ergänzen Sie eine Zeile wie: source = &quot;kernel.hip&quot;</translation>
    </message>
    <message>
        <source>line %1: a key has more than %2 parts</source>
        <translation>Zeile %1: Ein Schlüssel hat mehr als %2 Teile</translation>
    </message>
    <message>
        <source>an experiment is limited to %1 MiB; put large data in .npy files</source>
        <translation>ein Experiment ist auf %1 MiB begrenzt; legen Sie große Daten in .npy-Dateien</translation>
    </message>
    <message>
        <source>line %1, column %2: not valid TOML: %3</source>
        <translation>Zeile %1, Spalte %2: kein gültiges TOML: %3</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>there is no function %1 of %2 arguments; use ceil_div, round_up, min, max or pow of two, or sqrt or log2 of one</source>
        <translation>es gibt keine Funktion %1 mit %2 Argumenten; verwenden Sie ceil_div, round_up, min, max oder pow mit zweien, oder sqrt oder log2 mit einem</translation>
    </message>
    <message>
        <source>unexpected &apos;%1&apos;</source>
        <translation>unerwartetes &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a shift needs whole numbers, and a distance from 0 to 63</source>
        <translation>ein Shift braucht ganze Zahlen und eine Weite von 0 bis 63</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>es ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>a &apos;)&apos; is missing</source>
        <translation>eine &apos;)&apos; fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number that fits 64 bits</source>
        <translation>&apos;%1&apos; ist keine Zahl, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>the parameter %1 is defined by itself</source>
        <translation>der Parameter %1 ist durch sich selbst definiert</translation>
    </message>
    <message>
        <source>there is no parameter %1</source>
        <translation>es gibt keinen Parameter %1</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;</source>
        <translation>in &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, but must be a whole number from %3 to %4</source>
        <translation>&apos;%1&apos; ist %2, muss aber eine ganze Zahl sein, von %3 bis %4</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: a &apos;}&apos; is missing</source>
        <translation>in &apos;%1&apos;: eine &apos;}&apos; fehlt</translation>
    </message>
    <message>
        <source>counting its GPUs</source>
        <translation>Zählen der GPUs</translation>
    </message>
    <message>
        <source>finding a GPU</source>
        <translation>Suchen einer GPU</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s name</source>
        <translation>Abfragen des GPU-Namens</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s memory</source>
        <translation>Abfragen des GPU-Speichers</translation>
    </message>
    <message>
        <source>there is no device %1:%2; the last is %3:%4</source>
        <translation>es gibt kein Gerät %1:%2; das letzte ist %3:%4</translation>
    </message>
    <message>
        <source>finding the GPU</source>
        <translation>Suchen der GPU</translation>
    </message>
    <message>
        <source>opening the GPU</source>
        <translation>Öffnen der GPU</translation>
    </message>
    <message>
        <source>making a stream</source>
        <translation>Anlegen eines Streams</translation>
    </message>
    <message>
        <source>making a timer</source>
        <translation>Anlegen eines Timers</translation>
    </message>
    <message>
        <source>asking for the free memory</source>
        <translation>Abfragen des freien Speichers</translation>
    </message>
    <message>
        <source>%1 has too little memory: %2 needs %3 MiB, and %4 of its %5 MiB are free</source>
        <translation>%1 hat zu wenig Speicher: %2 braucht %3 MiB, und %4 von %5 MiB sind frei</translation>
    </message>
    <message>
        <source>allocating memory</source>
        <translation>Reservieren von Speicher</translation>
    </message>
    <message>
        <source>copying to the GPU</source>
        <translation>Kopieren zur GPU</translation>
    </message>
    <message>
        <source>copying from the GPU</source>
        <translation>Kopieren von der GPU</translation>
    </message>
    <message>
        <source>copying on the GPU</source>
        <translation>Kopieren auf der GPU</translation>
    </message>
    <message>
        <source>the code is for %1, and %2 is %3; choose another target</source>
        <translation>der Code ist für %1, und %2 ist %3; wählen Sie ein anderes Ziel</translation>
    </message>
    <message>
        <source>loading the code</source>
        <translation>Laden des Codes</translation>
    </message>
    <message>
        <source>looking for </source>
        <translation>Suchen nach </translation>
    </message>
    <message>
        <source>giving %1 its %2 bytes of dynamic LDS</source>
        <translation>Zuteilen von %2 Bytes dynamischem LDS an %1</translation>
    </message>
    <message>
        <source>launching %1 with the grid %2 and the block %3</source>
        <translation>Starten von %1 mit dem Grid %2 und dem Block %3</translation>
    </message>
    <message>
        <source>launching a graph</source>
        <translation>Starten eines Graphen</translation>
    </message>
    <message>
        <source>still running at the time limit of %1 s</source>
        <translation>läuft noch beim Zeitlimit von %1 s</translation>
    </message>
    <message>
        <source>waiting for </source>
        <translation>Warten auf </translation>
    </message>
    <message>
        <source>starting a timer</source>
        <translation>Starten eines Timers</translation>
    </message>
    <message>
        <source>stopping a timer</source>
        <translation>Anhalten eines Timers</translation>
    </message>
    <message>
        <source>reading a timer</source>
        <translation>Ablesen eines Timers</translation>
    </message>
    <message>
        <source>the timer of %1 gave %2 ms for %3</source>
        <translation>der Timer von %1 ergab %2 ms für %3</translation>
    </message>
    <message>
        <source>%1; the CPU executor may say where</source>
        <translation>%1; der CPU-Executor kann vielleicht sagen, wo</translation>
    </message>
    <message>
        <source>the HIP runtime</source>
        <translation>die HIP-Laufzeitumgebung</translation>
    </message>
    <message>
        <source>the CUDA driver</source>
        <translation>der CUDA-Treiber</translation>
    </message>
    <message>
        <source>%1 is too old: it has no %2</source>
        <translation>%1 ist zu alt: Es fehlt %2</translation>
    </message>
    <message>
        <source>%1 is installed, but cannot be loaded (%2)</source>
        <translation>%1 ist installiert, lässt sich aber nicht laden (%2)</translation>
    </message>
    <message>
        <source>%1 is not installed (%2)</source>
        <translation>%1 ist nicht installiert (%2)</translation>
    </message>
    <message>
        <source>%1 finds no %2 GPU</source>
        <translation>%1 findet keine %2-GPU</translation>
    </message>
    <message>
        <source>%1 (error %2)</source>
        <translation>%1 (Fehler %2)</translation>
    </message>
    <message>
        <source>asking for its version</source>
        <translation>Abfragen der Version</translation>
    </message>
    <message>
        <source>, driver </source>
        <translation>, Treiber </translation>
    </message>
    <message>
        <source>%1 failed while %2: %3</source>
        <translation>%1 scheiterte beim %2: %3</translation>
    </message>
    <message>
        <source>the GPU&apos;s driver did not answer for </source>
        <translation>der Treiber der GPU antwortet nicht seit </translation>
    </message>
    <message>
        <source>the buffer </source>
        <translation>der Puffer </translation>
    </message>
    <message>
        <source>the code for %1 has no variable %2 that can be set</source>
        <translation>der Code für %1 hat keine setzbare Variable %2</translation>
    </message>
    <message>
        <source>a probe</source>
        <translation>eine Messung</translation>
    </message>
    <message>
        <source>measuring the device</source>
        <translation>Vermessen des Geräts</translation>
    </message>
    <message>
        <source>the %1 is from %2 %3 (job format %4), and this is %5 %6 (job format %7); use the heddle-runner that came with that heddle</source>
        <translation>%1 stammt von %2 %3 (Auftragsformat %4), und dies ist %5 %6 (Auftragsformat %7); verwenden Sie den heddle-runner, der zu jenem heddle gehört</translation>
    </message>
    <message>
        <source>the %1 was changed on its way, as by a terminal (ssh -t) or by a copy in text mode</source>
        <translation>%1 wurde unterwegs verändert, etwa durch ein Terminal (ssh -t) oder eine Kopie im Textmodus</translation>
    </message>
    <message>
        <source>the %1 is from another build of %2</source>
        <translation>%1 stammt von einem anderen Build von %2</translation>
    </message>
    <message>
        <source>%1; `heddle run --pack` writes jobs</source>
        <translation>%1; `heddle run --pack` schreibt Aufträge</translation>
    </message>
    <message>
        <source>the job is empty</source>
        <translation>der Auftrag ist leer</translation>
    </message>
    <message>
        <source>this is not a job</source>
        <translation>das ist kein Auftrag</translation>
    </message>
    <message>
        <source>the job is cut short</source>
        <translation>der Auftrag ist abgeschnitten</translation>
    </message>
    <message>
        <source>A wave of %1 has 64 lanes, and the source assumes 32 lanes at %2.</source>
        <translation>Eine Wave von %1 hat 64 Lanes, und der Quelltext nimmt 32 an: %2.</translation>
    </message>
    <message>
        <source>On %1 a shuffle reaches only the %2 lanes of its own half of a wave. The executor does the same.</source>
        <translation>Auf %1 erreicht ein Shuffle nur die %2 Lanes der eigenen Wave-Hälfte. Der Executor tut dasselbe.</translation>
    </message>
    <message>
        <source>The IR of %1 cannot be read (%2), so the executor runs that of %3.</source>
        <translation>Die IR von %1 lässt sich nicht lesen (%2), daher führt der Executor die von %3 aus.</translation>
    </message>
    <message>
        <source>the experiment has no launch for %1; add one as an [[alternative]]</source>
        <translation>das Experiment hat keinen Start für %1; ergänzen Sie einen als [[alternative]]</translation>
    </message>
    <message>
        <source>the baseline&apos;s launch</source>
        <translation>der Start der Basis</translation>
    </message>
    <message>
        <source>%1 and %2 are steps of one chain, so neither can run in place of the other; make one an [[alternative]]</source>
        <translation>%1 und %2 sind Schritte einer Kette, daher kann keiner den anderen ersetzen; machen Sie einen zur [[alternative]]</translation>
    </message>
    <message>
        <source>the runner</source>
        <translation>der Runner</translation>
    </message>
    <message>
        <source>the launcher &apos;%1&apos;</source>
        <translation>der Starter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1: there is no program %2</source>
        <translation>%1: Es gibt kein Programm %2</translation>
    </message>
    <message>
        <source>%1 finds no %2 there; copy heddle-runner to a folder on that machine&apos;s PATH, or give its path as the runner</source>
        <translation>%1 findet dort kein %2; kopieren Sie heddle-runner in einen Ordner im PATH jenes Rechners, oder geben Sie seinen Pfad als Runner an</translation>
    </message>
    <message>
        <source>%1: the connection was lost; nothing came from the runner for %2 s</source>
        <translation>%1: Die Verbindung brach ab; vom Runner kam %2 s lang nichts</translation>
    </message>
    <message>
        <source>%1: the connection was lost while the job ran; it %2%3</source>
        <translation>%1: Die Verbindung brach ab, während der Auftrag lief; der Prozess %2%3</translation>
    </message>
    <message>
        <source>%1 ended with no answer from a heddle-runner; it must pass standard input and output on%2</source>
        <translation>%1 endete ohne Antwort eines heddle-runner; Standardein- und -ausgabe müssen durchgereicht werden%2</translation>
    </message>
    <message>
        <source>that is heddle-runner %1 (job format %2), and this is heddle %3 (job format %4); copy this one&apos;s runner there</source>
        <translation>das ist heddle-runner %1 (Auftragsformat %2), und dies ist heddle %3 (Auftragsformat %4); kopieren Sie den hiesigen Runner dorthin</translation>
    </message>
    <message>
        <source>a load into LDS from LDS</source>
        <translation>Laden aus dem LDS ins LDS</translation>
    </message>
    <message>
        <source>the inline assembly &apos;%1&apos;</source>
        <translation>der Inline-Assembler &apos;%1&apos;</translation>
    </message>
    <message>
        <source>inline assembly whose output is not one of its inputs</source>
        <translation>Inline-Assembler, dessen Ausgabe keine seiner Eingaben ist</translation>
    </message>
    <message>
        <source>a call with variable arguments</source>
        <translation>ein Aufruf mit variablen Argumenten</translation>
    </message>
    <message>
        <source>an argument passed on the stack</source>
        <translation>ein auf dem Stack übergebenes Argument</translation>
    </message>
    <message>
        <source>a metadata or token operand</source>
        <translation>ein Metadaten- oder Token-Operand</translation>
    </message>
    <message>
        <source>arithmetic on integers of more than 128 bits</source>
        <translation>Arithmetik mit ganzen Zahlen über 128 Bit</translation>
    </message>
    <message>
        <source>this kind of comparison</source>
        <translation>diese Art von Vergleich</translation>
    </message>
    <message>
        <source>a vector of single bits in memory</source>
        <translation>ein Vektor einzelner Bits im Speicher</translation>
    </message>
    <message>
        <source>this operation on values of more than 64 bits</source>
        <translation>diese Operation mit Werten über 64 Bit</translation>
    </message>
    <message>
        <source> with a control that is not a constant</source>
        <translation> mit einer Steuerung, die keine Konstante ist</translation>
    </message>
    <message>
        <source>the IR instruction &apos;%1&apos;</source>
        <translation>die IR-Anweisung &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this conversion to more than 64 bits</source>
        <translation>diese Umwandlung in mehr als 64 Bit</translation>
    </message>
    <message>
        <source>the atomic operation </source>
        <translation>die atomare Operation </translation>
    </message>
    <message>
        <source>a local array whose size is not a constant</source>
        <translation>ein lokales Array ohne konstante Größe</translation>
    </message>
    <message>
        <source>atomic operations on more than 64 bits</source>
        <translation>atomare Operationen mit mehr als 64 Bit</translation>
    </message>
    <message>
        <source>atomic operations on this kind of vector</source>
        <translation>atomare Operationen mit dieser Art von Vektor</translation>
    </message>
    <message>
        <source>it is a loop that copies or fills memory, and only its first step is counted</source>
        <translation>es ist eine Schleife, die Speicher kopiert oder füllt, und nur ihr erster Schritt wird gezählt</translation>
    </message>
    <message>
        <source>it could not be matched to an instruction of the machine code</source>
        <translation>es ließ sich keiner Instruktion des Maschinencodes zuordnen</translation>
    </message>
    <message>
        <source>the back end moved it out of a loop, so it runs less often than is counted</source>
        <translation>das Backend zog es aus einer Schleife, daher läuft es seltener als gezählt</translation>
    </message>
    <message>
        <source>it became a loop of compare-and-swap, whose retries are not counted</source>
        <translation>es wurde zu einer Compare-and-Swap-Schleife, deren Wiederholungen nicht gezählt werden</translation>
    </message>
    <message>
        <source>the back end added it, so its addresses are not known and its count is that of the code around it</source>
        <translation>das Backend fügte es hinzu, daher sind die Adressen unbekannt, und die Anzahl ist die des umgebenden Codes</translation>
    </message>
    <message>
        <source>pointers into address space </source>
        <translation>Zeiger in den Adressraum </translation>
    </message>
    <message>
        <source>MFMA with these broadcast or negation controls</source>
        <translation>MFMA mit diesen Broadcast- oder Negationssteuerungen</translation>
    </message>
    <message>
        <source>MFMA in a wave of 32 lanes</source>
        <translation>MFMA in einer Wave mit 32 Lanes</translation>
    </message>
    <message>
        <source>there is no machine code to match it to: %1</source>
        <translation>es gibt keinen Maschinencode zum Zuordnen: %1</translation>
    </message>
    <message>
        <source>the machine code has no such function</source>
        <translation>der Maschinencode hat keine solche Funktion</translation>
    </message>
    <message>
        <source>it is matched to the code of the distribution&apos;s LLVM, and the chosen toolchain&apos;s has another number of these</source>
        <translation>es ist dem Code des LLVM der Distribution zugeordnet, und der der gewählten Toolchain hat eine andere Anzahl davon</translation>
    </message>
    <message>
        <source>a constant expression of vector type</source>
        <translation>ein konstanter Ausdruck mit Vektortyp</translation>
    </message>
    <message>
        <source>this kind of constant</source>
        <translation>diese Art von Konstante</translation>
    </message>
    <message>
        <source>the constant expression &apos;%1&apos;</source>
        <translation>der konstante Ausdruck &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos;, which is not defined in this source</source>
        <translation>&apos;%1&apos;, das in diesem Quelltext nicht definiert ist</translation>
    </message>
    <message>
        <source>more than %1 LDS variables</source>
        <translation>mehr als %1 LDS-Variablen</translation>
    </message>
    <message>
        <source>it has a neighbour on the other side of a short branch, and ptxas may merge the two</source>
        <translation>es hat einen Nachbarn jenseits einer kurzen Verzweigung, und ptxas könnte beide zusammenlegen</translation>
    </message>
    <message>
        <source>its index is a difference, and whether ptxas then merges depends on how the compiler writes it</source>
        <translation>sein Index ist eine Differenz, und ob ptxas dann zusammenlegt, hängt von der Schreibweise des Compilers ab</translation>
    </message>
    <message>
        <source>its address moves with a loop, and what ptxas then merges depends on how the compiler unrolls it</source>
        <translation>seine Adresse wandert mit einer Schleife, und was ptxas dann zusammenlegt, hängt vom Entrollen ab</translation>
    </message>
    <message>
        <source>it walks through an array in a loop that nvcc may unroll, and ptxas would then merge it</source>
        <translation>es durchläuft ein Array in einer Schleife, die nvcc entrollen könnte; ptxas würde dann zusammenlegen</translation>
    </message>
    <message>
        <source>it reads the same on each turn of a loop, and nvcc may move it out</source>
        <translation>es liest in jeder Runde einer Schleife dasselbe, und nvcc könnte es herausziehen</translation>
    </message>
    <message>
        <source>ptxas makes a loop of some LDS atomics, and lets the lanes of others combine</source>
        <translation>ptxas macht aus manchen LDS-Atomics eine Schleife und fasst bei anderen die Lanes zusammen</translation>
    </message>
    <message>
        <source>a read of the register </source>
        <translation>Lesen des Registers </translation>
    </message>
    <message>
        <source>ds_swizzle in FFT mode</source>
        <translation>ds_swizzle im FFT-Modus</translation>
    </message>
    <message>
        <source>LDS load passes</source>
        <translation>LDS-Ladedurchgänge</translation>
    </message>
    <message>
        <source>LDS store passes</source>
        <translation>LDS-Speicherdurchgänge</translation>
    </message>
    <message>
        <source>global load sectors</source>
        <translation>globale Ladesektoren</translation>
    </message>
    <message>
        <source>global store sectors</source>
        <translation>globale Speichersektoren</translation>
    </message>
    <message>
        <source>LDS atomic passes</source>
        <translation>atomare LDS-Durchgänge</translation>
    </message>
    <message>
        <source>extra LDS load passes</source>
        <translation>zusätzliche LDS-Ladedurchgänge</translation>
    </message>
    <message>
        <source>extra LDS store passes</source>
        <translation>zusätzliche LDS-Speicherdurchgänge</translation>
    </message>
    <message>
        <source>global atomic sectors, with or without a result</source>
        <translation>globale atomare Sektoren, mit oder ohne Ergebnis</translation>
    </message>
    <message>
        <source>global load requests</source>
        <translation>globale Ladeanfragen</translation>
    </message>
    <message>
        <source>global store requests</source>
        <translation>globale Speicheranfragen</translation>
    </message>
    <message>
        <source>LDS load requests</source>
        <translation>LDS-Ladeanfragen</translation>
    </message>
    <message>
        <source>LDS store requests</source>
        <translation>LDS-Speicheranfragen</translation>
    </message>
    <message>
        <source>LDS requests; the counter also has permutes</source>
        <translation>LDS-Anfragen; der Zähler enthält auch Permutationen</translation>
    </message>
    <message>
        <source>extra LDS passes; the counter is in cycles</source>
        <translation>zusätzliche LDS-Durchgänge; der Zähler zählt Takte</translation>
    </message>
    <message>
        <source>LDS passes; the counter is in cycles</source>
        <translation>LDS-Durchgänge; der Zähler zählt Takte</translation>
    </message>
    <message>
        <source>global load requests, scalar ones too</source>
        <translation>globale Ladeanfragen, auch skalare</translation>
    </message>
    <message>
        <source>line %1: the value of %2 is &apos;%3&apos;, which is not a number</source>
        <translation>Zeile %1: Der Wert von %2 ist &apos;%3&apos;, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>has the header of a file of counters, but no values</source>
        <translation>hat den Kopf einer Zählerdatei, aber keine Werte</translation>
    </message>
    <message>
        <source>The counters of %1 are of a launch of %2 threads, and this one has %3.</source>
        <translation>Die Zähler von %1 gehören zu einem Start mit %2 Threads, und dieser hat %3.</translation>
    </message>
    <message>
        <source>The counters are of another vendor&apos;s GPU than %1, so the figures need not agree.</source>
        <translation>Die Zähler stammen von der GPU eines anderen Herstellers als %1, daher müssen die Zahlen nicht übereinstimmen.</translation>
    </message>
    <message>
        <source>%1 has counters for none of these kernels. It has %2%3.</source>
        <translation>%1 hat für keinen dieser Kernel Zähler. Vorhanden: %2%3.</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> und weitere</translation>
    </message>
    <message>
        <source>the NumPy header has no &apos;%1&apos;</source>
        <translation>dem NumPy-Kopf fehlt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the array&apos;s type %1 is not a plain integer or floating type</source>
        <translation>der Typ %1 des Arrays ist kein einfacher Ganzzahl- oder Gleitkommatyp</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape is not a tuple</source>
        <translation>die Form im NumPy-Kopf ist kein Tupel</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape holds &apos;%1&apos;</source>
        <translation>die Form im NumPy-Kopf enthält &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not a NumPy .npy file</source>
        <translation>keine NumPy-Datei (.npy)</translation>
    </message>
    <message>
        <source>the file is cut short within its header</source>
        <translation>die Datei bricht in ihrem Kopf ab</translation>
    </message>
    <message>
        <source>the array&apos;s shape is impossibly large</source>
        <translation>die Form des Arrays ist unmöglich groß</translation>
    </message>
    <message>
        <source>the file is cut short: its shape needs %1 bytes of data, and it has %2</source>
        <translation>die Datei ist abgeschnitten: Ihre Form braucht %1 Bytes Daten, und sie hat %2</translation>
    </message>
    <message>
        <source>the array&apos;s type is %1, which is not a plain integer or floating type</source>
        <translation>der Typ des Arrays ist %1, und das ist kein einfacher Ganzzahl- oder Gleitkommatyp</translation>
    </message>
    <message>
        <source>element %1 is %2, which %3 cannot hold</source>
        <translation>Element %1 ist %2, was %3 nicht fasst</translation>
    </message>
    <message>
        <source>timing takes from %1 to %2 pairs of samples</source>
        <translation>die Zeitmessung nimmt %1 bis %2 Paare von Stichproben</translation>
    </message>
    <message>
        <source>a sample can have at most %1 dispatches</source>
        <translation>eine Stichprobe kann höchstens %1 Starts haben</translation>
    </message>
    <message>
        <source>with the cache flushed, a sample has one dispatch: the second would find it full again</source>
        <translation>mit geleertem Cache hat eine Stichprobe einen Start: Der zweite fände ihn wieder voll</translation>
    </message>
    <message>
        <source>a %1 device cannot run code for %2; choose a target such as %3</source>
        <translation>ein %1-Gerät kann keinen Code für %2 ausführen; wählen Sie ein Ziel wie %3</translation>
    </message>
    <message>
        <source>machine code for %1 needs a CUDA toolkit on this machine; set CUDA_PATH</source>
        <translation>Maschinencode für %1 braucht ein CUDA-Toolkit auf diesem Rechner; setzen Sie CUDA_PATH</translation>
    </message>
    <message>
        <source>the expected </source>
        <translation>das erwartete </translation>
    </message>
    <message>
        <source>the time limit must be above 0 seconds</source>
        <translation>das Zeitlimit muss über 0 Sekunden liegen</translation>
    </message>
    <message>
        <source>the other version</source>
        <translation>die andere Version</translation>
    </message>
    <message>
        <source>must have three numbers</source>
        <translation>muss drei Zahlen haben</translation>
    </message>
    <message>
        <source>cannot make a file in memory: %1</source>
        <translation>eine Datei im Speicher lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot empty a file in memory: %1</source>
        <translation>eine Datei im Speicher lässt sich nicht leeren: %1</translation>
    </message>
    <message>
        <source>cannot write to a file in memory: %1</source>
        <translation>eine Datei im Speicher lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>%1 holds %2 NaN. Reading LDS or scratch that was never written is one way to get them.</source>
        <translation>%1 enthält %2 NaN. Sie entstehen etwa beim Lesen von nie geschriebenem LDS oder Scratch.</translation>
    </message>
    <message>
        <source>%1 cannot be checked: %2</source>
        <translation>%1 lässt sich nicht prüfen: %2</translation>
    </message>
    <message>
        <source>%1 was not compared: only one version writes such a buffer.</source>
        <translation>%1 wurde nicht verglichen: Nur eine Version schreibt einen solchen Puffer.</translation>
    </message>
    <message>
        <source>only one version writes such a buffer</source>
        <translation>nur eine Version schreibt einen solchen Puffer</translation>
    </message>
    <message>
        <source>Neither version wrote to any buffer, so their agreement shows nothing.</source>
        <translation>Keine Version schrieb in einen Puffer, daher besagt ihre Übereinstimmung nichts.</translation>
    </message>
    <message>
        <source>the buffers take %1 MiB; the limit is %2 MiB, a fifth of the memory of the machine that runs them</source>
        <translation>die Puffer belegen %1 MiB; die Grenze ist %2 MiB, ein Fünftel des Speichers des ausführenden Rechners</translation>
    </message>
    <message>
        <source>From the arena, %1 faults: %2.</source>
        <translation>Aus der Arena schlägt %1 fehl: %2.</translation>
    </message>
    <message>
        <source>a buffer outside the arena</source>
        <translation>ein Puffer außerhalb der Arena</translation>
    </message>
    <message>
        <source>its place in the arena</source>
        <translation>sein Platz in der Arena</translation>
    </message>
    <message>
        <source>%1, %2 bytes</source>
        <translation>%1, %2 Bytes</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>submission %1</source>
        <translation>Übergabe %1</translation>
    </message>
    <message>
        <source>for </source>
        <translation>für </translation>
    </message>
    <message>
        <source>In %1 from the arena, %2.</source>
        <translation>Bei %1 aus der Arena: %2.</translation>
    </message>
    <message>
        <source> Two runs with nothing shared differ too.</source>
        <translation> Auch zwei Läufe ohne Teilen weichen voneinander ab.</translation>
    </message>
    <message>
        <source> The chain reads parts of %1 that it never writes, so that cannot be shared: use --keep %2.</source>
        <translation> Die Kette liest Teile von %1, die sie nie schreibt; das lässt sich daher nicht teilen: Verwenden Sie --keep %2.</translation>
    </message>
    <message>
        <source>%1 ran once, and failed when it was repeated: %2</source>
        <translation>%1 lief einmal und scheiterte bei der Wiederholung: %2</translation>
    </message>
    <message>
        <source>%1, %2, driver %3, %4 multiprocessors, %5 bytes</source>
        <translation>%1, %2, Treiber %3, %4 Multiprozessoren, %5 Bytes</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>die Wiederholung</translation>
    </message>
    <message>
        <source>an earlier launch was only sampled, so this one saw other data than on the GPU</source>
        <translation>ein früherer Start lief nur als Stichprobe, daher sah dieser andere Daten als auf der GPU</translation>
    </message>
    <message>
        <source>The memory profile is incomplete. On the CPU executor, at line %1: %2.</source>
        <translation>Das Speicherprofil ist unvollständig. Auf dem CPU-Executor, in Zeile %1: %2.</translation>
    </message>
    <message>
        <source> (found on the CPU executor)</source>
        <translation> (gefunden auf dem CPU-Executor)</translation>
    </message>
    <message>
        <source>Nothing was timed, because the outputs differ. If the difference is only rounding, raise the tolerance.</source>
        <translation>Es wurde nichts gemessen, weil die Ausgaben abweichen. Liegt es nur an der Rundung, erhöhen Sie die Toleranz.</translation>
    </message>
    <message>
        <source>one of the kernels</source>
        <translation>einer der Kernel</translation>
    </message>
    <message>
        <source>The GPU is %1, so its driver compiled the PTX again; the report and the profile are of %2.</source>
        <translation>Die GPU ist %1, daher kompilierte ihr Treiber das PTX neu; Bericht und Profil gelten für %2.</translation>
    </message>
    <message>
        <source>it ran once, and failed when it was repeated for timing: </source>
        <translation>es lief einmal und scheiterte bei der Wiederholung zur Zeitmessung: </translation>
    </message>
    <message>
        <source>A kernel may read what it writes, so each sample is one dispatch on restored buffers, and includes the timer&apos;s own cost of a few microseconds. If the values do not affect its speed, ask for more dispatches in a sample.</source>
        <translation>Ein Kernel liest womöglich, was er schreibt; daher ist jede Stichprobe ein Start auf wiederhergestellten Puffern und enthält die wenigen Mikrosekunden des Timers. Beeinflussen die Werte das Tempo nicht, verlangen Sie mehr Starts je Stichprobe.</translation>
    </message>
    <message>
        <source>There is no roofline: %1.</source>
        <translation>Es gibt keine Roofline: %1.</translation>
    </message>
    <message>
        <source>cannot start a process: %1</source>
        <translation>ein Prozess lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>there is not enough memory for the job&apos;s buffers</source>
        <translation>der Speicher reicht nicht für die Puffer des Auftrags</translation>
    </message>
    <message>
        <source>the runner %1 (%2)%3%4</source>
        <translation>der Runner %1 (%2)%3%4</translation>
    </message>
    <message>
        <source>was killed, perhaps for want of memory</source>
        <translation>wurde beendet, vielleicht aus Speichermangel</translation>
    </message>
    <message>
        <source>a comparison of times needs at least %1 pairs</source>
        <translation>ein Zeitvergleich braucht mindestens %1 Paare</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>muss über 0 liegen</translation>
    </message>
    <message>
        <source>must have two numbers</source>
        <translation>muss zwei Zahlen haben</translation>
    </message>
    <message>
        <source>Bank conflicts and coalescing are seen only in a run, which needs source and a launch.</source>
        <translation>Bankkonflikte und Coalescing zeigen sich nur in einem Lauf, und der braucht Quelltext und einen Start.</translation>
    </message>
    <message>
        <source>%1 At line %2: %3.</source>
        <translation>%1 In Zeile %2: %3.</translation>
    </message>
    <message>
        <source>The run found a fault, which comes before any tuning.</source>
        <translation>Der Lauf fand einen Fehler, und der geht jedem Tuning vor.</translation>
    </message>
    <message>
        <source>The run stopped, so its memory accesses are unknown.</source>
        <translation>Der Lauf brach ab, daher sind seine Speicherzugriffe unbekannt.</translation>
    </message>
    <message>
        <source>Registers and occupancy are unknown, so spills, scratch and residency are not looked at.</source>
        <translation>Register und Belegung sind unbekannt, daher werden Spills, Scratch und Residenz nicht untersucht.</translation>
    </message>
    <message>
        <source>The launch cannot run: %1.</source>
        <translation>Der Start kann nicht laufen: %1.</translation>
    </message>
    <message>
        <source>Overlap the loads of the loop at line %1</source>
        <translation>Loads überlappen: Schleife in Zeile %1</translation>
    </message>
    <message>
        <source>Every turn of the loop at line %1 waits until all its loads are back, with only %2 in flight, so each pays the whole latency of memory. Unroll it by %3, so that several turns load together.</source>
        <translation>Jede Runde der Schleife in Zeile %1 wartet auf alle ihre Loads, von denen nur %2 unterwegs sind, und zahlt so die ganze Speicherlatenz. Entrollen Sie sie %3-fach, damit mehrere Runden gemeinsam laden.</translation>
    </message>
    <message>
        <source>loads in flight</source>
        <translation>laufende Loads</translation>
    </message>
    <message>
        <source> A pragma will not do it, because the compiler cannot count the turns: write out the loads by hand, or load vectors.</source>
        <translation> Ein Pragma hilft nicht, weil der Compiler die Runden nicht zählen kann: Schreiben Sie die Loads aus, oder laden Sie Vektoren.</translation>
    </message>
    <message>
        <source>%1 for both %2 and %3</source>
        <translation>%1 sowohl für %2 als auch für %3</translation>
    </message>
    <message>
        <source>1 load at %1</source>
        <translation>1 Load in %1</translation>
    </message>
    <message>
        <source>%1 loads at %2</source>
        <translation>%1 Loads in %2</translation>
    </message>
    <message>
        <source>__restrict__ would free %1, but would be a false promise: the launch passes %2.</source>
        <translation>__restrict__ würde %1 befreien, wäre aber ein falsches Versprechen: Der Start übergibt %2.</translation>
    </message>
    <message>
        <source>Add __restrict__</source>
        <translation>__restrict__ ergänzen</translation>
    </message>
    <message>
        <source>%1 must stay behind earlier stores, because %2 may point to the same memory. If no caller lets them overlap, mark them __restrict__, and the loads can go out together.</source>
        <translation>%1: Das muss hinter früheren Stores bleiben, weil %2 auf denselben Speicher zeigen könnten. Lässt kein Aufrufer sie überlappen, markieren Sie sie mit __restrict__, dann kann gemeinsam geladen werden.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>loads held behind stores</source>
        <translation>hinter Stores gehaltene Loads</translation>
    </message>
    <message>
        <source>Stay in float</source>
        <translation>Bei float bleiben</translation>
    </message>
    <message>
        <source>The kernel has no double data, yet does %1 operations and conversions in double at %2. A literal such as 0.5 is a double: write 0.5f. The results may change in their last bits.</source>
        <translation>Der Kernel hat keine double-Daten, führt aber %1 Operationen und Umwandlungen in double aus (%2). Ein Literal wie 0.5 ist ein double: Schreiben Sie 0.5f. Die letzten Bits der Ergebnisse können sich ändern.</translation>
    </message>
    <message>
        <source>operations in double</source>
        <translation>Operationen in double</translation>
    </message>
    <message>
        <source>Avoid dividing by a variable</source>
        <translation>Division durch eine Variable vermeiden</translation>
    </message>
    <message>
        <source>A GPU has no instruction for integer division. That by a variable at %1%2 takes %3 instructions. Make the divisor a constant or a template argument, take rows and columns from a two-dimensional grid, or shift if it is a power of two.</source>
        <translation>Eine GPU hat keine Instruktion für die Ganzzahldivision. Die durch eine Variable in %1%2 braucht %3 Instruktionen. Machen Sie den Divisor zur Konstante oder zum Template-Argument, nehmen Sie Zeilen und Spalten aus einem zweidimensionalen Grid, oder shiften Sie bei einer Zweierpotenz.</translation>
    </message>
    <message>
        <source>, in a loop,</source>
        <translation>, in einer Schleife,</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>dozens of</source>
        <translation>Dutzende</translation>
    </message>
    <message>
        <source>instructions of a division</source>
        <translation>Instruktionen einer Division</translation>
    </message>
    <message>
        <source>Avoid flat accesses</source>
        <translation>Flat-Zugriffe vermeiden</translation>
    </message>
    <message>
        <source>Flat accesses at %1 (%2 in all) do not know whether they reach LDS or global memory, so each is waited for as both. That comes of a pointer that is volatile, is read from memory, or may point to either: use the array or the parameter itself.</source>
        <translation>Flat-Zugriffe in %1 (insgesamt %2) wissen nicht, ob sie LDS oder globalen Speicher erreichen, daher wird auf beides gewartet. Ursache ist ein Zeiger, der volatile ist, aus dem Speicher gelesen wird oder auf beides zeigen kann: Verwenden Sie das Array oder den Parameter selbst.</translation>
    </message>
    <message>
        <source>flat accesses</source>
        <translation>Flat-Zugriffe</translation>
    </message>
    <message>
        <source>has a reduction of %1, which must be from 1 to its %2 units</source>
        <translation>hat eine Senkung um %1, die zwischen 1 und den %2 Einheiten liegen muss</translation>
    </message>
    <message>
        <source>has no name, or that of another limiting resource</source>
        <translation>hat keinen Namen oder den einer anderen begrenzenden Ressource</translation>
    </message>
    <message>
        <source>%1 by %2 %3 per %4, to %5</source>
        <translation>%1 um %2 %3 je %4, auf %5</translation>
    </message>
    <message>
        <source>The report does not list all that limits its residency.</source>
        <translation>Der Bericht nennt nicht alles, was die Residenz begrenzt.</translation>
    </message>
    <message>
        <source>The report does not say how far one of the limits on its residency must shrink.</source>
        <translation>Der Bericht sagt nicht, wie weit eine der Grenzen der Residenz sinken muss.</translation>
    </message>
    <message>
        <source>Reach %1 waves per SIMD</source>
        <translation>%1 Waves je SIMD erreichen</translation>
    </message>
    <message>
        <source>To go from %1 to %2 waves per SIMD, cut %3%4. More waves may not be faster, so measure the result.</source>
        <translation>Um von %1 auf %2 Waves je SIMD zu kommen, senken Sie %3%4. Mehr Waves sind nicht immer schneller, also messen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>all of these together: </source>
        <translation>all dies zusammen: </translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>Waves je SIMD</translation>
    </message>
    <message>
        <source>the LDS buffer</source>
        <translation>dem LDS-Puffer</translation>
    </message>
    <message>
        <source>The conflicts in %1 rest on a bank model that is not validated.</source>
        <translation>Die Konflikte in %1 beruhen auf einem nicht validierten Bankmodell.</translation>
    </message>
    <message>
        <source>has counts of packets or rounds that contradict each other</source>
        <translation>hat Paket- oder Rundenzahlen, die sich widersprechen</translation>
    </message>
    <message>
        <source>Change the layout of %1</source>
        <translation>Layout ändern: %1</translation>
    </message>
    <message>
        <source>Try another pitch or padding for %1: %2 conflicted packets take %3 extra rounds. Rounds are not cycles, and accesses whose addresses were not proven are not covered. Check LDS residency and speed afterwards.</source>
        <translation>Versuchen Sie für %1 einen anderen Zeilenabstand oder Padding: %2 Pakete mit Konflikten brauchen %3 zusätzliche Runden. Runden sind keine Takte, und Zugriffe mit unbewiesenen Adressen sind nicht erfasst. Prüfen Sie danach LDS-Residenz und Tempo.</translation>
    </message>
    <message>
        <source>LDS rounds</source>
        <translation>LDS-Runden</translation>
    </message>
    <message>
        <source>Loom&apos;s rules are for reports of AMD GPUs that compiled.</source>
        <translation>Looms Regeln gelten für Berichte erfolgreicher Kompilierungen für AMD-GPUs.</translation>
    </message>
    <message>
        <source>is empty, or the name of another entry</source>
        <translation>ist leer oder der Name eines anderen Eintrags</translation>
    </message>
    <message>
        <source>is %1, but there are %2 groups</source>
        <translation>ist %1, aber es gibt %2 Gruppen</translation>
    </message>
    <message>
        <source>keep %1 at i ^ (i / %2 % %3%4), which needs no more LDS but some arithmetic in every access</source>
        <translation>legen Sie %1 an i ^ (i / %2 % %3%4), was kein weiteres LDS, aber etwas Arithmetik je Zugriff braucht</translation>
    </message>
    <message>
        <source>an unknown amount of occupancy</source>
        <translation>unbekannt viel Belegung</translation>
    </message>
    <message>
        <source>no occupancy</source>
        <translation>keine Belegung</translation>
    </message>
    <message>
        <source>occupancy, from %1 to %2 waves per SIMD</source>
        <translation>Belegung, von %1 auf %2 Waves je SIMD</translation>
    </message>
    <message>
        <source>%1, which costs %2 bytes of LDS and %3</source>
        <translation>%1; das kostet %2 Bytes LDS und %3</translation>
    </message>
    <message>
        <source>pad each row from %1 to %2</source>
        <translation>verlängern Sie jede Zeile von %1 auf %2</translation>
    </message>
    <message>
        <source>keep %1 at i + i / %2%3, a pitch of %4</source>
        <translation>legen Sie %1 an i + i / %2%3, mit einem Zeilenabstand von %4</translation>
    </message>
    <message>
        <source>%1 has bank conflicts at %2, but no pitch or swizzle that fits removes even half of them.</source>
        <translation>%1 hat Bankkonflikte in %2, aber kein passender Zeilenabstand oder Swizzle beseitigt auch nur die Hälfte.</translation>
    </message>
    <message>
        <source>Bank conflicts in %1 at %2 take %3 passes where %4 would do. To remove %5, %6.</source>
        <translation>Bankkonflikte in %1 (%2) brauchen %3 Durchgänge, wo %4 genügten. Um %5 zu beseitigen, %6.</translation>
    </message>
    <message>
        <source>them over all its accesses</source>
        <translation>sie bei allen Zugriffen</translation>
    </message>
    <message>
        <source>%1% of them, the most that any layout tried does</source>
        <translation>%1% davon (mehr schafft kein getestetes Layout)</translation>
    </message>
    <message>
        <source>LDS passes of %1</source>
        <translation>LDS-Durchgänge von %1</translation>
    </message>
    <message>
        <source> Or %1.</source>
        <translation> Oder %1.</translation>
    </message>
    <message>
        <source> The conflict is in an instruction with two addresses. It arises at each alone, for which the bank model is measured; how the pair is served is not, so the number of passes is a guess.</source>
        <translation> Der Konflikt liegt in einer Instruktion mit zwei Adressen. Er entsteht bei jeder einzeln, und dafür ist das Bankmodell gemessen; wie das Paar bedient wird, nicht. Die Zahl der Durchgänge ist daher geraten.</translation>
    </message>
    <message>
        <source>the count is an estimate: </source>
        <translation>die Anzahl ist geschätzt: </translation>
    </message>
    <message>
        <source>the bank model of %1 for %2 is %3</source>
        <translation>das Bankmodell von %1 für %2 ist %3</translation>
    </message>
    <message>
        <source>only what a compiler assumes</source>
        <translation>nur die Annahme eines Compilers</translation>
    </message>
    <message>
        <source>%1 has bank conflicts at %2, but its addresses were too many to replay, or had none in the workgroups that were recorded.</source>
        <translation>%1 hat Bankkonflikte in %2, aber die Adressen waren zu viele zum Nachspielen, oder die aufgezeichneten Workgroups hatten keine.</translation>
    </message>
    <message>
        <source>%1 may have bank conflicts at %2, but %3.</source>
        <translation>%1 hat vielleicht Bankkonflikte in %2, aber %3.</translation>
    </message>
    <message>
        <source>Coalesce the accesses to %1</source>
        <translation>Zugriffe zusammenfassen: %1</translation>
    </message>
    <message>
        <source>global sectors</source>
        <translation>globale Sektoren</translation>
    </message>
    <message>
        <source>The accesses to %1 at %2 may be uncoalesced, but their counts are estimates.</source>
        <translation>Die Zugriffe auf %1 in %2 sind vielleicht nicht zusammengefasst, aber ihre Zahlen sind geschätzt.</translation>
    </message>
    <message>
        <source>vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>the number of workgroups that a compute unit can hold</source>
        <translation>die Zahl der Workgroups, die eine Compute Unit fasst</translation>
    </message>
    <message>
        <source>the registers that the compiler reserves</source>
        <translation>die vom Compiler reservierten Register</translation>
    </message>
    <message>
        <source>Stop the spills</source>
        <translation>Spills beenden</translation>
    </message>
    <message>
        <source>%1 vector registers spill to memory. </source>
        <translation>%1 Vektorregister werden in den Speicher ausgelagert. </translation>
    </message>
    <message>
        <source>Stop the spills with launch bounds</source>
        <translation>Spills mit Launch Bounds beenden</translation>
    </message>
    <message>
        <source>The compiler allows for %1 threads a block, which leaves each too few. %2 __launch_bounds__(%3) lets it use more, at some cost in occupancy.</source>
        <translation>Der Compiler rechnet mit %1 Threads je Block, was jedem zu wenige lässt. %2 __launch_bounds__(%3) erlaubt ihm mehr, auf Kosten der Belegung.</translation>
    </message>
    <message>
        <source>The launch has %1, and</source>
        <translation>Der Start hat %1, und</translation>
    </message>
    <message>
        <source>If no launch has more than %1,</source>
        <translation>Hat kein Start mehr als %1, gilt:</translation>
    </message>
    <message>
        <source>Keep fewer values live%1: use a smaller tile or unroll less, or ask for fewer waves if launch bounds ask for any.</source>
        <translation>Halten Sie weniger Werte lebendig%1: Nehmen Sie eine kleinere Kachel, entrollen Sie weniger, oder verlangen Sie in den Launch Bounds weniger Waves.</translation>
    </message>
    <message>
        <source> at </source>
        <translation> in </translation>
    </message>
    <message>
        <source>Keep %1 in registers</source>
        <translation>%1 in Registern halten</translation>
    </message>
    <message>
        <source>The array %1 (%2 bytes a thread) is in scratch memory, because its index at %3 is not known when compiling. %4</source>
        <translation>Das Array %1 (%2 Bytes je Thread) liegt im Scratch-Speicher, weil sein Index in %3 beim Kompilieren unbekannt ist. %4</translation>
    </message>
    <message>
        <source>Unroll the loops over it in full (%1), so that every index is a constant.</source>
        <translation>Entrollen Sie die Schleifen darüber ganz (%1), damit jeder Index eine Konstante ist.</translation>
    </message>
    <message>
        <source>Index it only by constants and unrolled counters, or move it to LDS.</source>
        <translation>Indizieren Sie es nur mit Konstanten und entrollten Zählern, oder legen Sie es ins LDS.</translation>
    </message>
    <message>
        <source>scratch bytes</source>
        <translation>Scratch-Bytes</translation>
    </message>
    <message>
        <source>Its dynamic LDS is not known without a launch, so neither is what limits its occupancy.</source>
        <translation>Ohne Start ist das dynamische LDS unbekannt, und damit auch, was die Belegung begrenzt.</translation>
    </message>
    <message>
        <source>The limit that %1 put on occupancy is not known for this target.</source>
        <translation>Wie %1 die Belegung begrenzen, ist für dieses Ziel unbekannt.</translation>
    </message>
    <message>
        <source>Its occupancy is limited by %1, which cannot be cut.</source>
        <translation>Die Belegung ist durch %1 begrenzt, und das lässt sich nicht senken.</translation>
    </message>
    <message>
        <source>It spills already, so fewer registers would cost more than more waves bring.</source>
        <translation>Es gibt schon Spills, daher würden weniger Register mehr kosten, als mehr Waves bringen.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3%4</source>
        <translation>%1 von %2 auf %3%4</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> Bytes</translation>
    </message>
    <message>
        <source>To go from %1 to %2 waves per SIMD%3, cut %4%5. More waves may not be faster, so measure the result.</source>
        <translation>Um von %1 auf %2 Waves je SIMD zu kommen%3, senken Sie %4%5. Mehr Waves sind nicht immer schneller, also messen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source> with an assumed %1 threads a block</source>
        <translation> (bei angenommenen %1 Threads je Block)</translation>
    </message>
    <message>
        <source> together</source>
        <translation> zusammen</translation>
    </message>
    <message>
        <source> Launch bounds can ask the compiler for it, but it may then spill.</source>
        <translation> Launch Bounds können das vom Compiler verlangen, aber dann kann es Spills geben.</translation>
    </message>
    <message>
        <source>Fill the block&apos;s last wave</source>
        <translation>Letzte Wave des Blocks füllen</translation>
    </message>
    <message>
        <source>A block of %1 threads leaves %2 of the %3 lanes of its last wave idle. Use a multiple of %4, such as %5.</source>
        <translation>Ein Block mit %1 Threads lässt %2 der %3 Lanes seiner letzten Wave untätig. Nehmen Sie ein Vielfaches von %4, etwa %5.</translation>
    </message>
    <message>
        <source>idle lanes in a block</source>
        <translation>untätige Lanes je Block</translation>
    </message>
    <message>
        <source> The grid follows from %1, so set %2 = %3.</source>
        <translation> Das Grid folgt aus %1, setzen Sie also %2 = %3.</translation>
    </message>
    <message>
        <source> The grid must change with it, which can be tried only where both follow from one parameter.</source>
        <translation> Das Grid muss sich mit ändern; testen lässt sich das nur, wenn beide aus einem Parameter folgen.</translation>
    </message>
    <message>
        <source>an unknown line</source>
        <translation>einer unbekannten Zeile</translation>
    </message>
    <message>
        <source>line </source>
        <translation>Zeile </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>lines %1 and %2</source>
        <translation>Zeilen %1 und %2</translation>
    </message>
    <message>
        <source>%1 kernels are named %2, and the edit is for only one of them</source>
        <translation>%1 Kernel heißen %2, und die Änderung gilt nur für einen</translation>
    </message>
    <message>
        <source>the brackets around the place for the edit lie in a macro</source>
        <translation>die Klammern um die Stelle der Änderung liegen in einem Makro</translation>
    </message>
    <message>
        <source>the loop has a hint that is no plain #pragma</source>
        <translation>die Schleife hat einen Hinweis, der kein einfaches #pragma ist</translation>
    </message>
    <message>
        <source>waits for all loads</source>
        <translation>Warten auf alle Loads</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS-Durchgänge</translation>
    </message>
    <message>
        <source>The %1 improved%2.</source>
        <translation>Besser geworden: %1%2.</translation>
    </message>
    <message>
        <source>The %1 did not improve%2.</source>
        <translation>Nicht besser geworden: %1%2.</translation>
    </message>
    <message>
        <source>, and nothing got worse</source>
        <translation>; nichts wurde schlechter</translation>
    </message>
    <message>
        <source>, and these got worse: </source>
        <translation>; schlechter wurden: </translation>
    </message>
    <message>
        <source>Unknown, so not compared: %1.</source>
        <translation>Unbekannt, daher nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>It saves %1% of the time (95% interval %2% to %3%).</source>
        <translation>Es spart %1% der Zeit (95%-Intervall %2% bis %3%).</translation>
    </message>
    <message>
        <source>the version as it is does not run to its end%1</source>
        <translation>die jetzige Version läuft nicht bis zum Ende%1</translation>
    </message>
    <message>
        <source>the run stopped: %1</source>
        <translation>der Lauf brach ab: %1</translation>
    </message>
    <message>
        <source>It has a new fault at line %1: %2.</source>
        <translation>Es hat einen neuen Fehler in Zeile %1: %2.</translation>
    </message>
    <message>
        <source>this suggestion is no edit that Heddle can make</source>
        <translation>dieser Vorschlag ist keine Änderung, die Heddle vornehmen kann</translation>
    </message>
    <message>
        <source>The code is the same.</source>
        <translation>Der Code ist derselbe.</translation>
    </message>
    <message>
        <source>there is no launch</source>
        <translation>es gibt keinen Start</translation>
    </message>
    <message>
        <source>nothing was written</source>
        <translation>es wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation>Die Ausgaben stimmen überein.</translation>
    </message>
    <message>
        <source>The outputs were not checked: %1.</source>
        <translation>Die Ausgaben wurden nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>The edit does not compile: </source>
        <translation>Die Änderung lässt sich nicht kompilieren: </translation>
    </message>
    <message>
        <source>It could not be tried: %1.</source>
        <translation>Es ließ sich nicht testen: %1.</translation>
    </message>
    <message>
        <source>cannot open: %1</source>
        <translation>lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation>es ist größer als die Grenze von %1 GiB</translation>
    </message>
    <message>
        <source>it expands to more than the limit of %1 times its size; unpack it first if that is right</source>
        <translation>es entpackt sich auf mehr als das %1-Fache seiner Größe; wenn das stimmt, entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>line %1: a quote is not closed</source>
        <translation>Zeile %1: Ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>%1: cannot open: %2</source>
        <translation>%1: lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>%1: is a folder, not a file</source>
        <translation>%1: ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MiB</source>
        <translation>%1: ist größer als die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>%1: cannot read: %2</source>
        <translation>%1: lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1: cannot write: %2</source>
        <translation>%1: lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1: cannot create a folder here: %2</source>
        <translation>%1: Hier lässt sich kein Ordner anlegen: %2</translation>
    </message>
    <message>
        <source>line %1: JSON is nested more than %2 levels deep</source>
        <translation>Zeile %1: Das JSON ist tiefer als %2 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>line %1: a JSON object has more than %2 members</source>
        <translation>Zeile %1: Ein JSON-Objekt hat mehr als %2 Einträge</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>das JSON ist abgeschnitten</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number, not negative</source>
        <translation>eine nicht negative ganze Zahl</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>ist zu groß</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>das Dokument</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>muss sein: %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>unknown schema: %1 with schema_version %2; this Heddle reads up to version %3</source>
        <translation>unbekanntes Schema: %1 mit schema_version %2; dieses Heddle liest bis Version %3</translation>
    </message>
    <message>
        <source>is not a name that this version knows</source>
        <translation>ist kein Name, den diese Version kennt</translation>
    </message>
    <message>
        <source>one value is longer than the limit of %1 MiB, or a quote or bracket is never closed</source>
        <translation>ein Wert ist länger als die Grenze von %1 MiB, oder ein Anführungszeichen oder eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>JSON is nested more than %1 levels deep</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>the command %1 has a quote that is not closed</source>
        <translation>der Befehl %1 hat ein nicht geschlossenes Anführungszeichen</translation>
    </message>
    <message>
        <source>the code object is damaged: %1</source>
        <translation>das Codeobjekt ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the code object&apos;s metadata lacks %1</source>
        <translation>den Metadaten des Codeobjekts fehlt %1</translation>
    </message>
    <message>
        <source>the code object is damaged: a kernel has waves of %1 lanes and blocks of %2 threads</source>
        <translation>das Codeobjekt ist beschädigt: Ein Kernel hat Waves mit %1 Lanes und Blöcke mit %2 Threads</translation>
    </message>
    <message>
        <source>the code object&apos;s notes are damaged: %1</source>
        <translation>die Notes des Codeobjekts sind beschädigt: %1</translation>
    </message>
    <message>
        <source>the code object has no readable kernel metadata; it is damaged, or older than version 3</source>
        <translation>das Codeobjekt hat keine lesbaren Kernel-Metadaten; es ist beschädigt oder älter als Version 3</translation>
    </message>
    <message>
        <source>the code object is damaged: a symbol lies outside its section</source>
        <translation>das Codeobjekt ist beschädigt: Ein Symbol liegt außerhalb seines Abschnitts</translation>
    </message>
    <message>
        <source>the code object is damaged: it has an empty table of symbols</source>
        <translation>das Codeobjekt ist beschädigt: Seine Symboltabelle ist leer</translation>
    </message>
    <message>
        <source>the code object is damaged: its functions overlap</source>
        <translation>das Codeobjekt ist beschädigt: Seine Funktionen überlappen</translation>
    </message>
    <message>
        <source>the code object has no descriptor for the kernel %1</source>
        <translation>das Codeobjekt hat keinen Deskriptor für den Kernel %1</translation>
    </message>
    <message>
        <source>the cubin is damaged: %1</source>
        <translation>das Cubin ist beschädigt: %1</translation>
    </message>
    <message>
        <source>this build of LLVM has no AMDGPU back end</source>
        <translation>dieser Build von LLVM hat kein AMDGPU-Backend</translation>
    </message>
    <message>
        <source>there is no kernel &apos;%1&apos;, nor any other; name a template kernel with its arguments, such as gemm&lt;64&gt;</source>
        <translation>es gibt weder den Kernel &apos;%1&apos; noch einen anderen; nennen Sie einen Template-Kernel mit seinen Argumenten, etwa gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>name one of the kernels: %1</source>
        <translation>nennen Sie einen der Kernel: %1</translation>
    </message>
    <message>
        <source>there is no kernel &apos;%1&apos;; the kernels are %2</source>
        <translation>es gibt keinen Kernel &apos;%1&apos;; die Kernel sind %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean any of %2</source>
        <translation>&apos;%1&apos; kann jeden von diesen meinen: %2</translation>
    </message>
    <message>
        <source>%1: is %2, which has no events</source>
        <translation>%1: ist %2 und hat keine Ereignisse</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>is a pointer of Git LFS, and not the model; fetch that with `git lfs pull`</source>
        <translation>ist ein Zeiger von Git LFS und nicht das Modell; holen Sie es mit `git lfs pull`</translation>
    </message>
    <message>
        <source>the lifetimes of a table or of a saved plan are settled, so nothing more can be kept</source>
        <translation>die Lebensdauern einer Tabelle oder eines gespeicherten Plans stehen fest, daher lässt sich nichts weiter behalten</translation>
    </message>
    <message>
        <source>Heddle opens HIP and CUDA source, binaries with AMD code, experiment files, Loom&apos;s compile reports, counters as CSV from rocprofv3 or Nsight Compute, ONNX models, tables of lifetimes, graphs of oa and rlx, GPU traces, event logs, sparse matrices, and its own saved results</source>
        <translation>Heddle öffnet HIP- und CUDA-Quelltext, Binärdateien mit AMD-Code, Experimentdateien, Looms Kompilierberichte, Zähler als CSV von rocprofv3 oder Nsight Compute, ONNX-Modelle, Tabellen von Lebensdauern, Graphen von oa und rlx, GPU-Traces, Ereignisprotokolle, dünnbesetzte Matrizen und seine eigenen gespeicherten Ergebnisse</translation>
    </message>
    <message>
        <source>%1: is a packed job; run it with `heddle-runner %2 -o RESULT.json`, and open the result</source>
        <translation>%1: ist ein gepackter Auftrag; führen Sie ihn mit `heddle-runner %2 -o RESULT.json` aus, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>%1: is %2, not text; %3</source>
        <translation>%1: ist %2, kein Text; %3</translation>
    </message>
    <message>
        <source>an ELF binary</source>
        <translation>eine ELF-Binärdatei</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>eine Binärdatei</translation>
    </message>
    <message>
        <source>unknown schema: kind %1; %2</source>
        <translation>unbekanntes Schema: kind %1; %2</translation>
    </message>
    <message>
        <source>is JSON, but of no kind that Heddle knows; %1</source>
        <translation>ist JSON, aber von keiner Art, die Heddle kennt; %1</translation>
    </message>
    <message>
        <source>%1: is empty</source>
        <translation>%1: ist leer</translation>
    </message>
    <message>
        <source>%1: is of no kind that Heddle knows; %2</source>
        <translation>%1: ist von keiner Art, die Heddle kennt; %2</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MiB for source</source>
        <translation>%1: ist größer als die Grenze von %2 MiB für Quelltext</translation>
    </message>
    <message>
        <source>a saved report</source>
        <translation>ein gespeicherter Bericht</translation>
    </message>
    <message>
        <source>a saved comparison</source>
        <translation>ein gespeicherter Vergleich</translation>
    </message>
    <message>
        <source>a run result</source>
        <translation>das Ergebnis eines Laufs</translation>
    </message>
    <message>
        <source>a file of measured counters</source>
        <translation>eine Datei gemessener Zähler</translation>
    </message>
    <message>
        <source>a binary</source>
        <translation>eine Binärdatei</translation>
    </message>
    <message>
        <source>a saved table of targets</source>
        <translation>eine gespeicherte Tabelle von Zielen</translation>
    </message>
    <message>
        <source>saved advice</source>
        <translation>eine Liste gespeicherter Vorschläge</translation>
    </message>
    <message>
        <source>a saved sweep</source>
        <translation>ein gespeicherter Sweep</translation>
    </message>
    <message>
        <source>a graph to plan</source>
        <translation>ein zu planender Graph</translation>
    </message>
    <message>
        <source>a saved plan</source>
        <translation>ein gespeicherter Plan</translation>
    </message>
    <message>
        <source>a saved comparison of plans</source>
        <translation>ein gespeicherter Vergleich von Plänen</translation>
    </message>
    <message>
        <source>a trace or a log</source>
        <translation>ein Trace oder Protokoll</translation>
    </message>
    <message>
        <source>saved partial orders</source>
        <translation>eine Datei gespeicherter Halbordnungen</translation>
    </message>
    <message>
        <source>a saved comparison of traces</source>
        <translation>ein gespeicherter Vergleich von Traces</translation>
    </message>
    <message>
        <source>a sparse matrix</source>
        <translation>eine dünnbesetzte Matrix</translation>
    </message>
    <message>
        <source>a saved analysis</source>
        <translation>eine gespeicherte Analyse</translation>
    </message>
    <message>
        <source>a workspace</source>
        <translation>ein Arbeitsbereich</translation>
    </message>
    <message>
        <source>%1 is not on this machine</source>
        <translation>%1 ist nicht auf diesem Rechner</translation>
    </message>
    <message>
        <source>the trace %1 has more than the %2 events that the kernel takes</source>
        <translation>der Trace %1 mehr als die %2 Ereignisse hat, die der Kernel annimmt</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 events</source>
        <translation>es hat mehr als die Grenze von %1 Ereignissen</translation>
    </message>
    <message>
        <source>no annotation starts with &apos;%1&apos;; %2</source>
        <translation>keine Annotation beginnt mit &apos;%1&apos;; %2</translation>
    </message>
    <message>
        <source>the file has none</source>
        <translation>die Datei hat keine</translation>
    </message>
    <message>
        <source>some are </source>
        <translation>es gibt etwa </translation>
    </message>
    <message>
        <source>, outside them</source>
        <translation>, außerhalb davon</translation>
    </message>
    <message>
        <source>must be an array as long as those beside it</source>
        <translation>muss ein Array sein, so lang wie die daneben</translation>
    </message>
    <message>
        <source>has no possible value at %1</source>
        <translation>hat keinen möglichen Wert bei %1</translation>
    </message>
    <message>
        <source>has more events than there are, or one that ends before it starts</source>
        <translation>hat mehr Ereignisse, als es gibt, oder eines, das vor seinem Beginn endet</translation>
    </message>
    <message>
        <source>do not hold all the events</source>
        <translation>enthalten nicht alle Ereignisse</translation>
    </message>
    <message>
        <source>%1 has no trace &apos;%2&apos;; the first is &apos;%3&apos;</source>
        <translation>%1 hat keinen Trace &apos;%2&apos;; der erste ist &apos;%3&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ends before it starts</source>
        <translation>&apos;%1&apos; endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>%1 activities start and never complete. They are kept, with no length.</source>
        <translation>%1 Aktivitäten beginnen und enden nie. Sie bleiben erhalten, ohne Dauer.</translation>
    </message>
    <message>
        <source>%1 rows have the transition &apos;%2&apos;, which is no start or completion, and are left out.</source>
        <translation>%1 Zeilen haben den Übergang &apos;%2&apos;, der weder Beginn noch Abschluss ist, und werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 cases have no event, and are left out.</source>
        <translation>%1 Fälle haben kein Ereignis und werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has ts &apos;%2&apos; and dur &apos;%3&apos;, which are no times in microseconds</source>
        <translation>%1 hat ts &apos;%2&apos; und dur &apos;%3&apos;, und das sind keine Zeiten in Mikrosekunden</translation>
    </message>
    <message>
        <source>event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time or date%2</source>
        <translation>&apos;%1&apos; ist keine Zeit und kein Datum%2</translation>
    </message>
    <message>
        <source> in the order of day and month that the others have</source>
        <translation> in der Reihenfolge von Tag und Monat, die die anderen haben</translation>
    </message>
    <message>
        <source>Times that are numbers are taken as %1; --time-unit says otherwise.</source>
        <translation>Einheit für Zeiten, die Zahlen sind: %1; --time-unit ändert das.</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s days</source>
        <translation>Tage einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>the date &apos;%1&apos; could be day-first or month-first, and no other row tells; say which with --dates</source>
        <translation>im Datum &apos;%1&apos; kann der Tag oder der Monat vorn stehen, und keine andere Zeile klärt das; legen Sie es mit --dates fest</translation>
    </message>
    <message>
        <source>it has no start or no end</source>
        <translation>Beginn oder Ende fehlt</translation>
    </message>
    <message>
        <source>it is no event of an agent; if it is a row of totals, delete it</source>
        <translation>es ist kein Ereignis eines Agenten; ist es eine Summenzeile, löschen Sie sie</translation>
    </message>
    <message>
        <source>it has no time%1</source>
        <translation>es fehlt die Zeit%1</translation>
    </message>
    <message>
        <source> for its end</source>
        <translation> des Endes</translation>
    </message>
    <message>
        <source>it has no case</source>
        <translation>der Fall fehlt</translation>
    </message>
    <message>
        <source>No column names a case, so all rows are one trace; --column case=TITLE names one.</source>
        <translation>Keine Spalte nennt einen Fall, daher sind alle Zeilen ein Trace; --column case=TITEL nennt eine.</translation>
    </message>
    <message>
        <source>The file is cut short. These are the whole events before the cut.</source>
        <translation>Die Datei ist abgeschnitten. Dies sind die vollständigen Ereignisse vor dem Schnitt.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB for a table</source>
        <translation>es ist größer als die Grenze von %1 GiB für eine Tabelle</translation>
    </message>
    <message>
        <source>is a binary file, and no trace or log that Heddle knows</source>
        <translation>ist eine Binärdatei und kein Trace oder Protokoll, das Heddle kennt</translation>
    </message>
    <message>
        <source>it has no kernel, copy or fill of a GPU%1</source>
        <translation>es hat keinen Kernel, keine Kopie und keine Füllung einer GPU%1</translation>
    </message>
    <message>
        <source>; it may have been recorded for the host alone, or be no trace</source>
        <translation>; vielleicht wurde nur der Host aufgezeichnet, oder es ist kein Trace</translation>
    </message>
    <message>
        <source> before it is cut short</source>
        <translation> vor dem Schnitt</translation>
    </message>
    <message>
        <source>it is no Chrome trace, rocprofv3 result or XES, and no table with columns for an activity and a time; name those with --column</source>
        <translation>es ist kein Chrome-Trace, kein Ergebnis von rocprofv3, kein XES und keine Tabelle mit Spalten für Aktivität und Zeit; nennen Sie diese mit --column</translation>
    </message>
    <message>
        <source>it has no events</source>
        <translation>es hat keine Ereignisse</translation>
    </message>
    <message>
        <source>the launch of %1 was not timed</source>
        <translation>die Zeit des Starts von %1 wurde nicht gemessen</translation>
    </message>
    <message>
        <source>the run has no launch</source>
        <translation>der Lauf hat keinen Start</translation>
    </message>
    <message>
        <source>Each launch was timed alone. Their medians are laid end to end, so the gaps between them are not known.</source>
        <translation>Jeder Start wurde einzeln gemessen. Die Mediane sind aneinandergereiht, daher sind die Lücken dazwischen unbekannt.</translation>
    </message>
    <message>
        <source>These are the times of the CPU executor, laid end to end. They say nothing about a GPU.</source>
        <translation>Dies sind die aneinandergereihten Zeiten des CPU-Executors. Über eine GPU sagen sie nichts.</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>es endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>%1, near record %2: %3</source>
        <translation>%1, nahe Eintrag %2: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no date as XES has them, such as 2024-01-31T09:00:00+01:00</source>
        <translation>&apos;%1&apos; ist kein Datum in der Form von XES, etwa 2024-01-31T09:00:00+01:00</translation>
    </message>
    <message>
        <source>line %1: not valid XML: %2</source>
        <translation>Zeile %1: kein gültiges XML: %2</translation>
    </message>
    <message>
        <source>a table has only lifetimes</source>
        <translation>eine Tabelle hat nur Lebensdauern</translation>
    </message>
    <message>
        <source>a size is unknown</source>
        <translation>eine Größe ist unbekannt</translation>
    </message>
    <message>
        <source>rlx does not record what it fused</source>
        <translation>rlx zeichnet nicht auf, was es fusioniert hat</translation>
    </message>
    <message>
        <source>the file does not mark backward operations</source>
        <translation>die Datei kennzeichnet keine Rückwärtsoperationen</translation>
    </message>
    <message>
        <source>dispatches have no operators or tensors</source>
        <translation>Dispatches haben keine Operatoren oder Tensoren</translation>
    </message>
    <message>
        <source>only ONNX graphs are fused</source>
        <translation>nur ONNX-Graphen werden fusioniert</translation>
    </message>
    <message>
        <source>it needs a graph of dispatches</source>
        <translation>dafür braucht es einen Graphen von Dispatches</translation>
    </message>
    <message>
        <source>nothing has run</source>
        <translation>es ist nichts gelaufen</translation>
    </message>
    <message>
        <source>%1: %2, %3 bytes</source>
        <translation>%1: %2, %3 Bytes</translation>
    </message>
    <message>
        <source>%1 waits for %2: %3 of %4%5</source>
        <translation>%1 wartet auf %2: %3 von %4%5</translation>
    </message>
    <message>
        <source>, added by sharing bytes with </source>
        <translation>, entstanden durch Teilen von Bytes mit </translation>
    </message>
    <message>
        <source>%1: %2 refused, %3</source>
        <translation>%1: %2 abgelehnt, %3</translation>
    </message>
    <message>
        <source>nothing was fused, and nothing has run</source>
        <translation>nichts wurde fusioniert, und nichts ist gelaufen</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>there is no counter &apos;%1&apos;; --diagnostics lists them</source>
        <translation>es gibt keinen Zähler &apos;%1&apos;; --diagnostics listet sie auf</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>ist doppelt angegeben</translation>
    </message>
    <message>
        <source>refers to nothing</source>
        <translation>verweist auf nichts</translation>
    </message>
    <message>
        <source>is not read, write or read_write</source>
        <translation>ist nicht read, write oder read_write</translation>
    </message>
    <message>
        <source>The file&apos;s resources may share storage already, and it does not say which are observed. What is read after its last write is taken to be scratch.</source>
        <translation>Die Ressourcen der Datei teilen sich vielleicht schon Speicher, und sie sagt nicht, welche beobachtet werden. Was nach dem letzten Schreiben gelesen wird, gilt als Zwischenspeicher.</translation>
    </message>
    <message>
        <source>oa&apos;s own plan has %1 barriers and %2 bytes of buffers.</source>
        <translation>Der Plan von oa selbst hat %1 Barrieren und %2 Bytes an Puffern.</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>Knoten &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the type %1 of node &apos;%2&apos; is unknown</source>
        <translation>der Typ %1 des Knotens &apos;%2&apos; ist unbekannt</translation>
    </message>
    <message>
        <source>rlx has fused this graph already, and does not record what it missed.</source>
        <translation>rlx hat diesen Graphen schon fusioniert und zeichnet nicht auf, was es verpasst hat.</translation>
    </message>
    <message>
        <source>rlx&apos;s own arena has %1 bytes. It holds the weights too, and counts what is unbound as 0.</source>
        <translation>Die Arena von rlx selbst hat %1 Bytes. Sie enthält auch die Gewichte und zählt Ungebundenes als 0.</translation>
    </message>
    <message>
        <source>its schema is %1; of oa&apos;s files Heddle reads %2, which lists every access</source>
        <translation>das Schema ist %1; von den Dateien von oa liest Heddle %2, das jeden Zugriff auflistet</translation>
    </message>
    <message>
        <source>What is added to %1 has rank %2, and an epilogue adds only a vector. If it is a residual, use a kernel that accumulates into it.</source>
        <translation>Was zu %1 addiert wird, hat Rang %2, und ein Epilog addiert nur einen Vektor. Ist es ein Residuum, nehmen Sie einen Kernel, der darin akkumuliert.</translation>
    </message>
    <message>
        <source>%1 is also %2, so it has to be stored. Let that use take the result of the %3 instead, or write both from one kernel.</source>
        <translation>%1 ist auch %2 und muss daher gespeichert werden. Lassen Sie diese Verwendung stattdessen das Ergebnis von %3 nehmen, oder schreiben Sie beide aus einem Kernel.</translation>
    </message>
    <message>
        <source>an output or is sliced</source>
        <translation>eine Ausgabe oder wird zerteilt</translation>
    </message>
    <message>
        <source>read elsewhere</source>
        <translation>anderswo in Gebrauch</translation>
    </message>
    <message>
        <source>Libraries have no epilogue for %1. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.</source>
        <translation>Bibliotheken haben keinen Epilog für %1. Relu, Gelu, Silu, Sigmoid, Tanh und Clip lassen sich fusionieren.</translation>
    </message>
    <message>
        <source>The gate and the up projection read different tensors. Give both the same one.</source>
        <translation>Gate und Up-Projektion lesen verschiedene Tensoren. Geben Sie beiden denselben.</translation>
    </message>
    <message>
        <source>The gate or the up projection is also used elsewhere, so it has to be stored.</source>
        <translation>Gate oder Up-Projektion wird auch anderswo verwendet und muss daher gespeichert werden.</translation>
    </message>
    <message>
        <source>Both read %1, but one&apos;s other operand is computed, so the two cannot be packed into one matrix beforehand.</source>
        <translation>Beide lesen %1, aber der andere Operand der einen wird berechnet; daher lassen sie sich nicht vorab in eine Matrix packen.</translation>
    </message>
    <message>
        <source>Several elementwise regions read %1. Each could compute it again.</source>
        <translation>Mehrere elementweise Bereiche lesen %1. Jeder könnte es neu berechnen.</translation>
    </message>
    <message>
        <source>A region holds at most %1 operations and %2 inputs. A kernel of your own could hold more.</source>
        <translation>Ein Bereich fasst höchstens %1 Operationen und %2 Eingaben. Ein eigener Kernel könnte mehr fassen.</translation>
    </message>
    <message>
        <source>This is Heddle&apos;s plan, not what any runtime will do.</source>
        <translation>Dies ist Heddles Plan, nicht das, was eine Laufzeitumgebung tun wird.</translation>
    </message>
    <message>
        <source>the graph has a cycle: %1 reads from %2%3</source>
        <translation>der Graph hat einen Zyklus: %1 liest von %2%3</translation>
    </message>
    <message>
        <source> reads from </source>
        <translation> liest von </translation>
    </message>
    <message>
        <source>others, and they from </source>
        <translation>anderen, und diese von </translation>
    </message>
    <message>
        <source>there is no tensor or buffer &apos;%1&apos; to keep</source>
        <translation>es gibt keinen Tensor oder Puffer &apos;%1&apos; zum Behalten</translation>
    </message>
    <message>
        <source>must be a whole number within 2^62</source>
        <translation>muss eine ganze Zahl innerhalb von 2^62 sein</translation>
    </message>
    <message>
        <source>has no possible lifetime, alignment or offset</source>
        <translation>hat eine unmögliche Lebensdauer, Ausrichtung oder Lage</translation>
    </message>
    <message>
        <source>has a view or a missed fusion with no output</source>
        <translation>hat eine Sicht oder verpasste Fusion ohne Ausgabe</translation>
    </message>
    <message>
        <source>The fused steps would run out of order, which is a fault in Heddle, so nothing is fused.</source>
        <translation>Die fusionierten Schritte liefen in falscher Reihenfolge. Das ist ein Fehler in Heddle, daher wird nichts fusioniert.</translation>
    </message>
    <message>
        <source>the largest %1 cannot be found. %2</source>
        <translation>das größte %1 lässt sich nicht finden. %2</translation>
    </message>
    <message>
        <source>kernels may need their buffers aligned to %1 bytes, and the plan has %2</source>
        <translation>Kernel brauchen womöglich auf %1 Bytes ausgerichtete Puffer, und der Plan hat %2</translation>
    </message>
    <message>
        <source>the chain&apos;s buffers are no longer those of the plan</source>
        <translation>die Puffer der Kette sind nicht mehr die des Plans</translation>
    </message>
    <message>
        <source>the chain does not run to its end%1</source>
        <translation>die Kette läuft nicht bis zum Ende%1</translation>
    </message>
    <message>
        <source>its %1 is &apos;%2&apos;, which is no whole number</source>
        <translation>%1 ist &apos;%2&apos;, und das ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>its %1 is negative: %2</source>
        <translation>der Wert für %1 ist negativ: %2</translation>
    </message>
    <message>
        <source>its %1 overflows: %2</source>
        <translation>der Wert für %1 läuft über: %2</translation>
    </message>
    <message>
        <source>its lifetime is empty or runs backwards</source>
        <translation>die Lebensdauer ist leer oder läuft rückwärts</translation>
    </message>
    <message>
        <source>its alignment must be from 1 to 2^30</source>
        <translation>die Ausrichtung muss von 1 bis 2^30 reichen</translation>
    </message>
    <message>
        <source>the rows &apos;%1&apos; and &apos;%2&apos; are fixed at offsets that overlap while both are live</source>
        <translation>die Zeilen &apos;%1&apos; und &apos;%2&apos; sind auf Offsets festgelegt, die sich überlappen, während beide leben</translation>
    </message>
    <message>
        <source>Line %1 adds up the rows above it, and is no buffer.</source>
        <translation>Zeile %1 summiert die Zeilen darüber und ist kein Puffer.</translation>
    </message>
    <message>
        <source>line %1, row &apos;%2&apos;</source>
        <translation>Zeile %1, Eintrag &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the sizes up to here overflow: they add up to more than 2^62 bytes</source>
        <translation>die Größen bis hier laufen über: Sie ergeben mehr als 2^62 Bytes</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 rows</source>
        <translation>die Tabelle hat mehr als die Grenze von %1 Zeilen</translation>
    </message>
    <message>
        <source>the table has a header and no rows</source>
        <translation>die Tabelle hat einen Kopf und keine Zeilen</translation>
    </message>
    <message>
        <source>Gaps are not used: a buffer keeps its bytes throughout its lifetime.</source>
        <translation>Lücken werden nicht genutzt: Ein Puffer behält seine Bytes über die ganze Lebensdauer.</translation>
    </message>
    <message>
        <source>it is no symbol</source>
        <translation>es ist kein Symbol</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 axes</source>
        <translation>es hat mehr als die Grenze von %1 Achsen</translation>
    </message>
    <message>
        <source>its starts, ends, axes and steps differ in number</source>
        <translation>starts, ends, axes und steps sind verschieden lang</translation>
    </message>
    <message>
        <source>it has %1 sizes for %2 outputs</source>
        <translation>es hat %1 Größen für %2 Ausgaben</translation>
    </message>
    <message>
        <source>it lacks input %1</source>
        <translation>es fehlt Eingabe %1</translation>
    </message>
    <message>
        <source>input %1 has the shape %2, and needs at least %3 axes</source>
        <translation>Eingabe %1 hat die Form %2 und braucht mindestens %3 Achsen</translation>
    </message>
    <message>
        <source>input %1 must be one number</source>
        <translation>Eingabe %1 muss eine einzelne Zahl sein</translation>
    </message>
    <message>
        <source>%1 has %2 values, and needs %3</source>
        <translation>%1 hat %2 Werte und braucht %3</translation>
    </message>
    <message>
        <source>it names the axis %1 twice</source>
        <translation>es nennt die Achse %1 zweimal</translation>
    </message>
    <message>
        <source>its result has more than the limit of %1 axes</source>
        <translation>das Ergebnis hat mehr als die Grenze von %1 Achsen</translation>
    </message>
    <message>
        <source>its result would have a negative size: %1</source>
        <translation>das Ergebnis hätte eine negative Größe: %1</translation>
    </message>
    <message>
        <source>the extents %1 and %2 of its inputs do not match</source>
        <translation>die Längen %1 und %2 der Eingaben passen nicht zusammen</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 do not broadcast</source>
        <translation>für die Formen %1 und %2 ist kein Broadcast möglich</translation>
    </message>
    <message>
        <source>there is no axis %1 among %2</source>
        <translation>es gibt keine Achse %1 unter %2</translation>
    </message>
    <message>
        <source>the index %1 lies outside an extent of %2</source>
        <translation>der Index %1 liegt außerhalb der Länge %2</translation>
    </message>
    <message>
        <source>its kernel has %1 axes, and its input %2 beside batch and channels</source>
        <translation>der Filter hat %1 Achsen, die Eingabe neben Batch und Kanälen %2</translation>
    </message>
    <message>
        <source>it scales by %1</source>
        <translation>es skaliert um %1</translation>
    </message>
    <message>
        <source>%1 cannot be reshaped to %2</source>
        <translation>%1 lässt sich nicht umformen zu %2</translation>
    </message>
    <message>
        <source>perm names the axis %1 twice</source>
        <translation>perm nennt die Achse %1 zweimal</translation>
    </message>
    <message>
        <source>the shapes %1 and %2 have different ranks</source>
        <translation>die Formen %1 und %2 haben verschiedene Ränge</translation>
    </message>
    <message>
        <source>it has %1 pads for %2 axes</source>
        <translation>es hat %1 pads für %2 Achsen</translation>
    </message>
    <message>
        <source>it has %1 repeats for %2 axes</source>
        <translation>es hat %1 repeats für %2 Achsen</translation>
    </message>
    <message>
        <source>its subgraphs nest deeper than the limit of %1</source>
        <translation>die Teilgraphen sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 nodes or tensors</source>
        <translation>es hat mehr als die Grenze von %1 Knoten oder Tensoren</translation>
    </message>
    <message>
        <source>before its first node</source>
        <translation>vor dem ersten Knoten</translation>
    </message>
    <message>
        <source>after node %1, &apos;%2&apos; (%3)%4</source>
        <translation>nach Knoten %1, &apos;%2&apos; (%3)%4</translation>
    </message>
    <message>
        <source>, and the weight &apos;%1&apos;</source>
        <translation>, und dem Gewicht &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the model is truncated or damaged %1</source>
        <translation>das Modell ist abgeschnitten oder beschädigt, %1</translation>
    </message>
    <message>
        <source>the model has no %1, so it may be truncated %2</source>
        <translation>dem Modell fehlt %1, es ist also vielleicht abgeschnitten, %2</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; writes &apos;%2&apos;, and so does node &apos;%3&apos;</source>
        <translation>Knoten &apos;%1&apos; schreibt &apos;%2&apos;, und Knoten &apos;%3&apos; ebenfalls</translation>
    </message>
    <message>
        <source>it reads &apos;%1&apos;, which nothing gives</source>
        <translation>es liest &apos;%1&apos;, das nichts liefert</translation>
    </message>
    <message>
        <source>input &apos;%1&apos;</source>
        <translation>Eingabe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the input &apos;%1&apos; has no shape, or no type of a fixed size</source>
        <translation>die Eingabe &apos;%1&apos; hat keine Form oder keinen Typ fester Größe</translation>
    </message>
    <message>
        <source>the graph&apos;s list of outputs</source>
        <translation>die Liste der Ausgaben des Graphen</translation>
    </message>
    <message>
        <source>Its opset is %1. Shapes follow the rules of opsets %2 to %3.</source>
        <translation>Das Opset ist %1. Formen folgen den Regeln der Opsets %2 bis %3.</translation>
    </message>
    <message>
        <source>Heddle does not know these operators: %1.</source>
        <translation>Heddle kennt diese Operatoren nicht: %1.</translation>
    </message>
    <message>
        <source>The shapes of %1 tensors could not be inferred, and are as value_info declares them.</source>
        <translation>Die Formen von %1 Tensoren ließen sich nicht ableiten und sind so, wie value_info sie angibt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a negative size: %2</source>
        <translation>&apos;%1&apos; hat eine negative Größe: %2</translation>
    </message>
    <message>
        <source>weight &apos;%1&apos;</source>
        <translation>Gewicht &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a weight has a type of no fixed size</source>
        <translation>ein Gewicht hat einen Typ ohne feste Größe</translation>
    </message>
    <message>
        <source>functions and branches nest deeper than the limit of %1</source>
        <translation>Funktionen und Zweige sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; (%2): %3</source>
        <translation>Knoten &apos;%1&apos; (%2): %3</translation>
    </message>
    <message>
        <source>the graph has more than the limit of %1 nodes</source>
        <translation>der Graph hat mehr als die Grenze von %1 Knoten</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>es hat keine Ausgabe</translation>
    </message>
    <message>
        <source>the operator %1 of node &apos;%2&apos; is unknown</source>
        <translation>der Operator %1 des Knotens &apos;%2&apos; ist unbekannt</translation>
    </message>
    <message>
        <source>a size is too complex to follow</source>
        <translation>eine Größe ist zu verwickelt, um ihr zu folgen</translation>
    </message>
    <message>
        <source>the result of node &apos;%1&apos; (%2) depends on values that are known only at run time</source>
        <translation>das Ergebnis des Knotens &apos;%1&apos; (%2) hängt von Werten ab, die erst zur Laufzeit bekannt sind</translation>
    </message>
    <message>
        <source>it has not one size for each axis</source>
        <translation>es hat nicht für jede Achse eine Größe</translation>
    </message>
    <message>
        <source>node &apos;%1&apos; (%2), output &apos;%3&apos;</source>
        <translation>Knoten &apos;%1&apos; (%2), Ausgabe &apos;%3&apos;</translation>
    </message>
    <message>
        <source>there is no symbol &apos;%1&apos;; %2</source>
        <translation>es gibt kein Symbol &apos;%1&apos;; %2</translation>
    </message>
    <message>
        <source>every size is fixed</source>
        <translation>jede Größe ist fest</translation>
    </message>
    <message>
        <source>the symbols are </source>
        <translation>die Symbole sind </translation>
    </message>
    <message>
        <source>the symbol %1 cannot be negative, and is given %2</source>
        <translation>das Symbol %1 darf nicht negativ sein und erhält %2</translation>
    </message>
    <message>
        <source>its extent %1 is negative: %2</source>
        <translation>die Länge %1 ist negativ: %2</translation>
    </message>
    <message>
        <source>its size is negative: %1 bytes</source>
        <translation>die Größe ist negativ: %1 Bytes</translation>
    </message>
    <message>
        <source>The arena is unknown until these symbols are bound: %1.</source>
        <translation>Die Arena ist unbekannt, bis diese Symbole gebunden sind: %1.</translation>
    </message>
    <message>
        <source>Sizes are unknown, and so is the arena, because %1.</source>
        <translation>Größen sind unbekannt, und damit die Arena: %1.</translation>
    </message>
    <message>
        <source>The model cannot run at these sizes: node &apos;%1&apos; (%2) needs %3 to match %4, and they are %5 and %6.</source>
        <translation>Das Modell kann mit diesen Größen nicht laufen: Knoten &apos;%1&apos; (%2) verlangt, dass %3 zu %4 passt, und sie sind %5 und %6.</translation>
    </message>
    <message>
        <source>the offset of &apos;%1&apos; is no multiple of the alignment %2</source>
        <translation>der Offset von &apos;%1&apos; ist kein Vielfaches der Ausrichtung %2</translation>
    </message>
    <message>
        <source>the alignment must be a power of two up to 2^32, and is %1</source>
        <translation>die Ausrichtung muss eine Zweierpotenz bis 2^32 sein und ist %1</translation>
    </message>
    <message>
        <source>the plan fails its check</source>
        <translation>der Plan besteht seine Prüfung nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no place</source>
        <translation>&apos;%1&apos; hat keinen Platz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is overwritten or not yet written at %2</source>
        <translation>&apos;%1&apos; ist überschrieben oder noch nicht geschrieben bei %2</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>dem Ende</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not the size of its tensor, or no offset</source>
        <translation>&apos;%1&apos; hat nicht die Größe seines Tensors oder keinen Offset</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the arena</source>
        <translation>&apos;%1&apos; liegt außerhalb der Arena</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not aligned, or not where it is fixed</source>
        <translation>&apos;%1&apos; ist nicht ausgerichtet oder nicht am festgelegten Platz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; share bytes while both are live</source>
        <translation>&apos;%1&apos; und &apos;%2&apos; teilen Bytes, während beide leben</translation>
    </message>
    <message>
        <source>the arena is larger than the capacity</source>
        <translation>die Arena ist größer als die Kapazität</translation>
    </message>
    <message>
        <source>are not those of the graph</source>
        <translation>sind nicht die des Graphen</translation>
    </message>
    <message>
        <source>a size overflows 64 bits</source>
        <translation>eine Größe überschreitet 64 Bit</translation>
    </message>
    <message>
        <source>a size is divided by zero</source>
        <translation>eine Größe wird durch null geteilt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size that Heddle can read</source>
        <translation>&apos;%1&apos; ist keine Größe, die Heddle lesen kann</translation>
    </message>
    <message>
        <source>no floating output depends on a weight or a floating input, so there is nothing to train</source>
        <translation>keine Gleitkomma-Ausgabe hängt von einem Gewicht oder einer Gleitkomma-Eingabe ab, also gibt es nichts zu trainieren</translation>
    </message>
    <message>
        <source>training needs an ONNX model, whose operators say what their backward pass reads</source>
        <translation>Training braucht ein ONNX-Modell, dessen Operatoren sagen, was ihr Rückwärtslauf liest</translation>
    </message>
    <message>
        <source>The backward pass is Heddle&apos;s model of one. It has no optimiser state and no masks of dropout.</source>
        <translation>Der Rückwärtslauf ist Heddles Modell eines solchen. Er hat keinen Optimiererzustand und keine Dropout-Masken.</translation>
    </message>
    <message>
        <source>%1 is an output or is read elsewhere, and fused attention never stores its scores. Export the model without attention weights.</source>
        <translation>%1 ist eine Ausgabe oder wird anderswo gelesen, und fusionierte Attention speichert ihre Scores nie. Exportieren Sie das Modell ohne Attention-Gewichte.</translation>
    </message>
    <message>
        <source>%1 reads the sum before it is normalised. Move it after the normalisation.</source>
        <translation>%1 liest die Summe vor der Normalisierung. Verschieben Sie es dahinter.</translation>
    </message>
    <message>
        <source>crashed (%1)</source>
        <translation>stürzte ab (%1)</translation>
    </message>
    <message>
        <source>did not finish in time and was stopped</source>
        <translation>wurde nicht rechtzeitig fertig und angehalten</translation>
    </message>
    <message>
        <source>ended with status %1</source>
        <translation>endete mit Status %1</translation>
    </message>
    <message>
        <source>%1: no such program</source>
        <translation>%1: kein solches Programm</translation>
    </message>
    <message>
        <source>%1: cannot start: %2</source>
        <translation>%1: lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>must have an offset and a group for each lane, and at most 64 lanes and banks</source>
        <translation>muss für jede Lane einen Offset und eine Gruppe haben, und höchstens 64 Lanes und Bänke</translation>
    </message>
    <message>
        <source>has a lane or a group above 63</source>
        <translation>hat eine Lane oder Gruppe über 63</translation>
    </message>
    <message>
        <source>has fewer passes than its ideal</source>
        <translation>hat weniger Durchgänge als das Ideal</translation>
    </message>
    <message>
        <source>must be from 1 to 256</source>
        <translation>muss von 1 bis 256 reichen</translation>
    </message>
    <message>
        <source>must be from the array&apos;s ideal to below its own</source>
        <translation>muss mindestens das Ideal des Arrays sein und unter dessen eigenem Wert liegen</translation>
    </message>
    <message>
        <source>git is not installed</source>
        <translation>git ist nicht installiert</translation>
    </message>
    <message>
        <source>the repository does not hold the contents of %1</source>
        <translation>dem Repository fehlt der Inhalt von %1</translation>
    </message>
    <message>
        <source>it includes more than %1 of the repository&apos;s files</source>
        <translation>es bindet mehr als %1 Dateien des Repositorys ein</translation>
    </message>
    <message>
        <source>its repository has no revision &apos;%1&apos;</source>
        <translation>das Repository hat keine Revision &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one revision</source>
        <translation>&apos;%1&apos; ist keine einzelne Revision</translation>
    </message>
    <message>
        <source>there was no such file in the revision %1</source>
        <translation>diese Datei gab es nicht in der Revision %1</translation>
    </message>
    <message>
        <source>it was not source in the revision %1</source>
        <translation>es war kein Quelltext in der Revision %1</translation>
    </message>
    <message>
        <source>compiler (both are by %1)</source>
        <translation>Compiler (beide von %1)</translation>
    </message>
    <message>
        <source>compiler (%1 against %2)</source>
        <translation>Compiler (%1 gegen %2)</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1: %2 gegen %3</translation>
    </message>
    <message>
        <source>processor mode</source>
        <translation>Prozessormodus</translation>
    </message>
    <message>
        <source>report mode</source>
        <translation>Berichtsmodus</translation>
    </message>
    <message>
        <source>wave size</source>
        <translation>Wave-Größe</translation>
    </message>
    <message>
        <source>the %1 report has an entry with no function name, so it cannot be compared</source>
        <translation>der %1 Bericht hat einen Eintrag ohne Funktionsnamen und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>the %1 report lists the function &apos;%2&apos; twice, so it cannot be compared</source>
        <translation>der %1 Bericht nennt die Funktion &apos;%2&apos; zweimal und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>in the first report</source>
        <translation>im ersten Bericht</translation>
    </message>
    <message>
        <source>in the second report</source>
        <translation>im zweiten Bericht</translation>
    </message>
    <message>
        <source>the %1 report has a wait row that lacks its function, counter or reason, so it cannot be compared</source>
        <translation>der %1 Bericht hat eine Wartezeile ohne Funktion, Zähler oder Grund und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>the %1 report lists the waits of %2 on %3 for %4 twice, so it cannot be compared</source>
        <translation>der %1 Bericht nennt das Warten von %2 auf %3 wegen %4 zweimal und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a pair of kernels; write BEFORE=AFTER</source>
        <translation>&apos;%1&apos; ist kein Paar von Kerneln; schreiben Sie VORHER=NACHHER</translation>
    </message>
    <message>
        <source>the reports are not comparable: they differ in </source>
        <translation>die Berichte sind nicht vergleichbar; sie unterscheiden sich in </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a device profile, such as gfx1151</source>
        <translation>&apos;%1&apos; ist kein Geräteprofil wie gfx1151</translation>
    </message>
    <message>
        <source>must be default, compute_unit or workgroup_processor</source>
        <translation>muss default, compute_unit oder workgroup_processor sein</translation>
    </message>
    <message>
        <source>unknown schema: kind %1 with schema_version %2; Heddle reads %3 with schema_version 0</source>
        <translation>unbekanntes Schema: kind %1 mit schema_version %2; Heddle liest %3 mit schema_version 0</translation>
    </message>
    <message>
        <source>was not collected, so the report has no kernels to show</source>
        <translation>wurde nicht erfasst, daher hat der Bericht keine Kernel zu zeigen</translation>
    </message>
    <message>
        <source>is %1, but the table has %2 rows</source>
        <translation>ist %1, aber die Tabelle hat %2 Zeilen</translation>
    </message>
    <message>
        <source>%1 (code %2)</source>
        <translation>%1 (Code %2)</translation>
    </message>
    <message>
        <source>accumulator registers</source>
        <translation>Akkumulatorregister</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS-Bytes</translation>
    </message>
    <message>
        <source>vector spills</source>
        <translation>Vektor-Spills</translation>
    </message>
    <message>
        <source>scalar spills</source>
        <translation>Skalar-Spills</translation>
    </message>
    <message>
        <source>occupancy %</source>
        <translation>Belegung %</translation>
    </message>
    <message>
        <source>code bytes</source>
        <translation>Code-Bytes</translation>
    </message>
    <message>
        <source>LDS instructions modelled</source>
        <translation>modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions not modelled</source>
        <translation>nicht modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>LDS-Instruktionen mit Konflikt</translation>
    </message>
    <message>
        <source>extra LDS rounds</source>
        <translation>zusätzliche LDS-Runden</translation>
    </message>
    <message>
        <source>ptxas did not say how many registers %1 uses</source>
        <translation>ptxas nannte nicht, wie viele Register %1 verwendet</translation>
    </message>
    <message>
        <source>ptxas made no code for %1</source>
        <translation>ptxas erzeugte keinen Code für %1</translation>
    </message>
    <message>
        <source>This is its code for %1. It has %2.</source>
        <translation>Dies ist der Code für %1. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>It has no kernel for this target, or none that was asked for.</source>
        <translation>Es gibt keinen Kernel für dieses Ziel, oder keinen der verlangten.</translation>
    </message>
    <message>
        <source>%1 is not in Heddle&apos;s table of targets, so the occupancy is unknown%2.</source>
        <translation>%1 steht nicht in Heddles Tabelle der Ziele, daher ist die Belegung unbekannt%2.</translation>
    </message>
    <message>
        <source>, and so are the wait reasons</source>
        <translation>, ebenso die Wartegründe</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds. Until that is given, it is unknown, and the occupancy is an upper bound.</source>
        <translation>Eine Binärdatei verzeichnet nicht, wie viel LDS ein Start hinzufügt. Bis das angegeben ist, ist es unbekannt und die Belegung eine Obergrenze.</translation>
    </message>
    <message>
        <source>The machine code and waits of %1 of its %2 kernels have been analysed.</source>
        <translation>Maschinencode und Wartestellen von %1 der %2 Kernel sind analysiert.</translation>
    </message>
    <message>
        <source>Assumed %1 threads a block, the most that the kernel allows.</source>
        <translation>Angenommen sind %1 Threads je Block, das Maximum des Kernels.</translation>
    </message>
    <message>
        <source>Assumed no dynamic LDS; the kernel uses some, and only a launch says how much. The occupancy is at most this.</source>
        <translation>Angenommen ist kein dynamisches LDS; der Kernel nutzt welches, und nur ein Start sagt, wie viel. Die Belegung ist höchstens so hoch.</translation>
    </message>
    <message>
        <source>The launch would fail: not even one block fits.</source>
        <translation>Der Start würde scheitern: Nicht einmal ein Block passt.</translation>
    </message>
    <message>
        <source>The launch would fail: it has %1 threads a block, and the kernel allows %2.</source>
        <translation>Der Start würde scheitern: Er hat %1 Threads je Block, und der Kernel erlaubt %2.</translation>
    </message>
    <message>
        <source>The compilation failed with %1, so a 0 in this report proves nothing.</source>
        <translation>Das Kompilieren scheiterte mit %1, daher beweist eine 0 in diesem Bericht nichts.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles on the CPU executor need none.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden (setzen Sie CUDA_PATH), daher sind diese Zahlen unbekannt. Läufe und Speicherprofile auf dem CPU-Executor brauchen keines.</translation>
    </message>
    <message>
        <source>The figures are of ptxas&apos;s machine code, and the listing is the PTX that clang gave it. nvcc&apos;s would differ somewhat.</source>
        <translation>Die Zahlen gelten für den Maschinencode von ptxas, und das Listing ist das PTX, das clang ihm gab. Die von nvcc wichen etwas ab.</translation>
    </message>
    <message>
        <source>The source defines no kernel. A template kernel appears once it is launched, or instantiated by name.</source>
        <translation>Der Quelltext definiert keinen Kernel. Ein Template-Kernel erscheint, sobald er gestartet oder mit Namen instanziiert wird.</translation>
    </message>
    <message>
        <source>%1 has a dynamic stack, so its scratch size is a lower bound.%2</source>
        <translation>%1 hat einen dynamischen Stack, daher ist die Scratch-Größe eine Untergrenze.%2</translation>
    </message>
    <message>
        <source> So have %1 more.</source>
        <translation> Ebenso %1 weitere.</translation>
    </message>
    <message>
        <source>must be 32 or 64</source>
        <translation>muss 32 oder 64 sein</translation>
    </message>
    <message>
        <source>names an instruction or a block that the function does not have</source>
        <translation>nennt eine Instruktion oder einen Block, den die Funktion nicht hat</translation>
    </message>
    <message>
        <source>is past the function&apos;s last instruction</source>
        <translation>liegt hinter der letzten Instruktion der Funktion</translation>
    </message>
    <message>
        <source>names no function of /isa</source>
        <translation>nennt keine Funktion aus /isa</translation>
    </message>
    <message>
        <source>%1 is not built: %2</source>
        <translation>%1 wird nicht gebaut: %2</translation>
    </message>
    <message>
        <source>%1: cannot make the folder: %2</source>
        <translation>%1: Der Ordner lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 entries</source>
        <translation>es hat mehr als die Grenze von %1 Einträgen</translation>
    </message>
    <message>
        <source>line %1: it is longer than the limit of 1 MiB</source>
        <translation>Zeile %1: Sie ist länger als die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>this is one entry more than the %1 that line %2 promises</source>
        <translation>dies ist ein Eintrag mehr als die %1, die Zeile %2 ankündigt</translation>
    </message>
    <message>
        <source>the file ends after %1 entries, and line %2 promises %3</source>
        <translation>die Datei endet nach %1 Einträgen, und Zeile %2 kündigt mehr an: %3</translation>
    </message>
    <message>
        <source>the header&apos;s %1 is &apos;%2&apos;, and must be one of %3</source>
        <translation>%1 ist im Kopf &apos;%2&apos; und muss eines von diesen sein: %3</translation>
    </message>
    <message>
        <source>line 1: there is no header such as &apos;%%MatrixMarket matrix coordinate real general&apos;</source>
        <translation>Zeile 1: Es fehlt ein Kopf wie &apos;%%MatrixMarket matrix coordinate real general&apos;</translation>
    </message>
    <message>
        <source>an array cannot be a pattern</source>
        <translation>ein Array kann kein Muster sein</translation>
    </message>
    <message>
        <source>the %1 &apos;%2&apos; is no whole number of 0 or more</source>
        <translation>die %1 &apos;%2&apos; ist keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>the file ends before the line with its size</source>
        <translation>die Datei endet vor der Zeile mit ihrer Größe</translation>
    </message>
    <message>
        <source>the size must be two numbers: rows and columns</source>
        <translation>die Größe muss aus zwei Zahlen bestehen: Zeilen und Spalten</translation>
    </message>
    <message>
        <source>the size must be three numbers: rows, columns and entries</source>
        <translation>die Größe muss aus drei Zahlen bestehen: Zeilen, Spalten und Einträge</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>Zeilenzahl</translation>
    </message>
    <message>
        <source>number of columns</source>
        <translation>Spaltenzahl</translation>
    </message>
    <message>
        <source>%1 × %2 is more than the limit of %3 rows or columns</source>
        <translation>%1 × %2 ist mehr als die Grenze von %3 Zeilen oder Spalten</translation>
    </message>
    <message>
        <source>a %1 matrix must be square, and this is %2 × %3</source>
        <translation>eine Matrix der Art %1 muss quadratisch sein, und diese ist %2 × %3</translation>
    </message>
    <message>
        <source>number of entries</source>
        <translation>Zahl der Einträge</translation>
    </message>
    <message>
        <source>the %1 %2 is out of range: it must be from 1 to %3</source>
        <translation>die %1 %2 liegt außerhalb des Bereichs von 1 bis %3</translation>
    </message>
    <message>
        <source>an entry of this matrix has %1 numbers, and this line has %2%3</source>
        <translation>ein Eintrag dieser Matrix hat %1 Zahlen, und diese Zeile hat %2%3</translation>
    </message>
    <message>
        <source> or more</source>
        <translation> oder mehr</translation>
    </message>
    <message>
        <source>the value &apos;%1&apos; is no number</source>
        <translation>der Wert &apos;%1&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>a skew-symmetric matrix has only zeros on its diagonal</source>
        <translation>eine schiefsymmetrische Matrix hat nur Nullen auf der Diagonale</translation>
    </message>
    <message>
        <source>its compressed data is cut short</source>
        <translation>die komprimierten Daten sind abgeschnitten</translation>
    </message>
    <message>
        <source>it is a damaged or incomplete zip archive</source>
        <translation>es ist ein beschädigtes oder unvollständiges ZIP-Archiv</translation>
    </message>
    <message>
        <source>it has no array &apos;%1&apos; that can be read; a matrix is written by scipy.sparse.save_npz</source>
        <translation>es hat kein lesbares Array &apos;%1&apos;; eine Matrix schreibt man mit scipy.sparse.save_npz</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is damaged: %2</source>
        <translation>das Array &apos;%1&apos; ist beschädigt: %2</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; is larger than the limit of %2 GiB</source>
        <translation>das Array &apos;%1&apos; ist größer als die Grenze von %2 GiB</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos;</source>
        <translation>das Array &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the array &apos;%1&apos; must hold integers</source>
        <translation>das Array &apos;%1&apos; muss ganze Zahlen enthalten</translation>
    </message>
    <message>
        <source>%1[%2] is %3, which is out of range: it must be from %4 to %5</source>
        <translation>%1[%2] ist %3 und liegt außerhalb des Bereichs von %4 bis %5</translation>
    </message>
    <message>
        <source>it has %1 dimensions, and a matrix has 2</source>
        <translation>es hat %1 Dimensionen, und eine Matrix hat 2</translation>
    </message>
    <message>
        <source>its format &apos;%1&apos; is none of coo, csr, csc, bsr and dia, or its data has the wrong shape</source>
        <translation>das Format &apos;%1&apos; ist keines von coo, csr, csc, bsr und dia, oder die Daten haben die falsche Form</translation>
    </message>
    <message>
        <source>its coordinates are not as many as its %1 values</source>
        <translation>die Koordinaten sind nicht so viele wie die %1 Werte</translation>
    </message>
    <message>
        <source>coords[:, %1] is out of range</source>
        <translation>coords[:, %1] liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it has %1 offsets for %2 diagonals</source>
        <translation>es hat %1 Offsets für %2 Diagonalen</translation>
    </message>
    <message>
        <source>its blocks are %1 × %2</source>
        <translation>die Blöcke sind %1 × %2</translation>
    </message>
    <message>
        <source>its indptr must rise and have %1 elements, and its indices must be as many as its data</source>
        <translation>indptr muss steigen und %1 Elemente haben, und es muss so viele Indizes wie Daten geben</translation>
    </message>
    <message>
        <source>the result is too short</source>
        <translation>das Ergebnis ist zu kurz</translation>
    </message>
    <message>
        <source>row %1 of the result is %2, and Eigen&apos;s is %3</source>
        <translation>Zeile %1 des Ergebnisses ist %2, bei Eigen %3</translation>
    </message>
    <message>
        <source>not built: </source>
        <translation>nicht gebaut: </translation>
    </message>
    <message>
        <source>the matrix has no entries</source>
        <translation>die Matrix hat keine Einträge</translation>
    </message>
    <message>
        <source>its vectors would be more than 10 times as large as its entries</source>
        <translation>die Vektoren wären mehr als 10-mal so groß wie die Einträge</translation>
    </message>
    <message>
        <source>it would be more than 10 times as large as CSR</source>
        <translation>es wäre mehr als 10-mal so groß wie CSR</translation>
    </message>
    <message>
        <source>with its vectors it would take more than a quarter of this machine&apos;s memory</source>
        <translation>mit den Vektoren belegte es mehr als ein Viertel des Speichers dieses Rechners</translation>
    </message>
    <message>
        <source>is not a format that this version knows</source>
        <translation>ist kein Format, das diese Version kennt</translation>
    </message>
    <message>
        <source>must have a count for each cell, and no more cells than the matrix</source>
        <translation>muss eine Anzahl je Zelle haben, und nicht mehr Zellen als die Matrix</translation>
    </message>
    <message>
        <source>is not a type that this version knows</source>
        <translation>ist kein Typ, den diese Version kennt</translation>
    </message>
    <message>
        <source>must have the six formats in their order</source>
        <translation>muss die sechs Formate in ihrer Reihenfolge haben</translation>
    </message>
    <message>
        <source>unknown processor mode &apos;%1&apos;; use default, cu or wgp</source>
        <translation>unbekannter Prozessormodus &apos;%1&apos;; verwenden Sie default, cu oder wgp</translation>
    </message>
    <message>
        <source>&apos;%1&apos; names several targets, which only `heddle report` takes</source>
        <translation>&apos;%1&apos; nennt mehrere Ziele, was nur `heddle report` annimmt</translation>
    </message>
    <message>
        <source>unknown target &apos;%1&apos;; Heddle knows %2</source>
        <translation>unbekanntes Ziel &apos;%1&apos;; Heddle kennt %2</translation>
    </message>
    <message>
        <source>nothing uses the tuned parameter %1; pass it on, as in defines = [&quot;%2=${%3}&quot;], kernel = &quot;name&lt;${%4}&gt;&quot; or block = [&quot;%5&quot;]</source>
        <translation>nichts verwendet den zu tunenden Parameter %1; reichen Sie ihn weiter, etwa mit defines = [&quot;%2=${%3}&quot;], kernel = &quot;name&lt;${%4}&gt;&quot; oder block = [&quot;%5&quot;]</translation>
    </message>
    <message>
        <source>the experiment lists nothing to tune; add a table such as: [tune.values] TILE = [16, 32, 64]</source>
        <translation>das Experiment nennt nichts zum Tunen; ergänzen Sie eine Tabelle wie: [tune.values] TILE = [16, 32, 64]</translation>
    </message>
    <message>
        <source>the budget must be from 1 to %1 candidates</source>
        <translation>das Budget muss von 1 bis %1 Kandidaten reichen</translation>
    </message>
    <message>
        <source>none of the %1 combinations of values meets the constraints</source>
        <translation>keine der %1 Kombinationen von Werten erfüllt die Bedingungen</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>no combination of values was found that meets the constraints</source>
        <translation>es wurde keine Kombination von Werten gefunden, die die Bedingungen erfüllt</translation>
    </message>
    <message>
        <source>its experiment</source>
        <translation>sein Experiment</translation>
    </message>
    <message>
        <source>lacks one that is referred to, or has one without a value for each tuned parameter</source>
        <translation>hat einen Verweis ins Leere oder einen Eintrag ohne Wert für jeden Parameter</translation>
    </message>
    <message>
        <source>the block has %1 threads, and %2 allows %3</source>
        <translation>der Block hat %1 Threads, und %2 erlaubt %3</translation>
    </message>
    <message>
        <source>%1 bytes of LDS are more than the %2 of a workgroup</source>
        <translation>%1 Bytes LDS sind mehr als die %2 einer Workgroup</translation>
    </message>
    <message>
        <source>not even one block fits</source>
        <translation>nicht einmal ein Block passt</translation>
    </message>
    <message>
        <source>the baseline did not run to its end beside it</source>
        <translation>die Basis lief daneben nicht bis zum Ende</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Basis</translation>
    </message>
    <message>
        <source>The baseline changes no buffer, so the candidates&apos; agreement with it shows nothing.</source>
        <translation>Die Basis ändert keinen Puffer, daher besagt die Übereinstimmung der Kandidaten mit ihr nichts.</translation>
    </message>
    <message>
        <source>%1; what is done is kept, so run the sweep again to go on</source>
        <translation>%1; das Erledigte bleibt erhalten, starten Sie den Sweep also erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>the same code and launch as </source>
        <translation>derselbe Code und Start wie </translation>
    </message>
    <message>
        <source>the winner could not be confirmed: %1; run the sweep again to go on</source>
        <translation>der Sieger ließ sich nicht bestätigen: %1; starten Sie den Sweep erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>%1 was faster than the baseline once, but not when timed again.</source>
        <translation>%1 war einmal schneller als die Basis, bei erneuter Messung aber nicht.</translation>
    </message>
    <message>
        <source>the jobs must be from 1 to %1</source>
        <translation>die Zahl der Aufträge muss reichen von 1 bis %1</translation>
    </message>
    <message>
        <source>several jobs on one GPU would spoil each other&apos;s times; give a launcher that finds each its own, such as &apos;srun --gpus=1&apos;</source>
        <translation>mehrere Aufträge auf einer GPU verdürben einander die Zeiten; geben Sie einen Starter an, der jedem eine eigene sucht, etwa &apos;srun --gpus=1&apos;</translation>
    </message>
    <message>
        <source>The options differ in %1.</source>
        <translation>Die Optionen unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>%1 has changed since this version, so it cannot be compiled for %2; go back to %3, or set a new baseline</source>
        <translation>%1 hat sich seit dieser Version geändert, daher lässt sie sich nicht für %2 kompilieren; kehren Sie zu %3 zurück, oder setzen Sie eine neue Basis</translation>
    </message>
    <message>
        <source>it is a saved report, which holds nothing to run</source>
        <translation>es ist ein gespeicherter Bericht, der nichts Ausführbares enthält</translation>
    </message>
    <message>
        <source>The baseline did not run: %1.</source>
        <translation>Die Basis lief nicht: %1.</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Tiled GEMM</source>
        <translation>GEMM in Kacheln</translation>
    </message>
    <message>
        <source>One template at several tile sizes. Pair two to see registers cost occupancy, or let the tuner choose.</source>
        <translation>Ein Template mit mehreren Kachelgrößen. Vergleichen Sie zwei, oder lassen Sie den Tuner wählen.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Atomics in LDS and in global memory, with integer results that must match exactly.</source>
        <translation>Atomics im LDS und im globalen Speicher, mit ganzzahligen Ergebnissen, die genau stimmen müssen.</translation>
    </message>
    <message>
        <source>A chain to plan</source>
        <translation>Eine Kette zum Planen</translation>
    </message>
    <message>
        <source>Five kernels in a row. Run &gt; Plan the buffers shares their memory, and runs them from one arena.</source>
        <translation>Fünf Kernel hintereinander. Ausführen &gt; Puffer planen teilt ihren Speicher und führt sie aus einer Arena aus.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Wave shuffles against a tree in LDS, as a chain of two launches. Most barrier waits disappear.</source>
        <translation>Wave-Shuffles gegen einen Baum im LDS, als Kette zweier Starts. Das meiste Warten an Barrieren entfällt.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Half precision, shuffles and device math. Both loops wait for each load before they issue the next.</source>
        <translation>Halbe Genauigkeit, Shuffles und Gerätemathematik. Beide Schleifen warten jedes Laden ab.</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>More live values than the compiler may give registers to. One attribute removes every spill.</source>
        <translation>Mehr lebendige Werte, als der Compiler Register vergeben darf. Ein Attribut beseitigt jeden Spill.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Struct arguments, __constant__ weights and dynamic LDS. Change TILE in the launch and the occupancy follows.</source>
        <translation>Struct-Argumente, __constant__-Gewichte und dynamisches LDS. Ändern Sie TILE im Start, und die Belegung folgt.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>A tile in LDS against a direct copy. Four loads now overlap, where each used to wait alone.</source>
        <translation>Eine Kachel im LDS gegen eine direkte Kopie. Vier Loads überlappen nun, wo jeder allein wartete.</translation>
    </message>
    <message>
        <source>element i</source>
        <translation>Element i</translation>
    </message>
    <message>
        <source>word i</source>
        <translation>Wort i</translation>
    </message>
    <message>
        <source>%1 elements</source>
        <translation>%1 Elemente</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 Wörter</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number</source>
        <translation>&apos;%1&apos; muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>the bundled file %1 is missing</source>
        <translation>die mitgelieferte Datei %1 fehlt</translation>
    </message>
    <message>
        <source>there is no example &apos;%1&apos;; the examples are %2</source>
        <translation>es gibt kein Beispiel &apos;%1&apos;; die Beispiele sind %2</translation>
    </message>
    <message>
        <source>%1: has no source and no report, so it cannot be the baseline of a kernel</source>
        <translation>%1: hat weder Quelltext noch Bericht und kann daher nicht die Basis eines Kernels sein</translation>
    </message>
    <message>
        <source>%1: is %2, which the window cannot show</source>
        <translation>%1: ist %2, was das Fenster nicht zeigen kann</translation>
    </message>
    <message>
        <source>%1: a workspace cannot hold another</source>
        <translation>%1: Ein Arbeitsbereich kann keinen anderen enthalten</translation>
    </message>
    <message>
        <source>%1: is %2, and the baseline of a plan is a plan or a graph</source>
        <translation>%1: ist %2, und die Basis eines Plans ist ein Plan oder ein Graph</translation>
    </message>
    <message>
        <source>the picture is too large to be a PNG</source>
        <translation>das Bild ist zu groß für ein PNG</translation>
    </message>
    <message>
        <source>Swizzle %1</source>
        <translation>Swizzle für %1</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Padding für %1</translation>
    </message>
    <message>
        <source>the code object is damaged: a section expands to more than %1 times its size</source>
        <translation>das Codeobjekt ist beschädigt: Ein Abschnitt entpackt sich auf mehr als das %1-Fache seiner Größe</translation>
    </message>
    <message>
        <source>the size is more than its data can hold</source>
        <translation>die Größe ist mehr, als die Daten fassen können</translation>
    </message>
    <message>
        <source>Keep a tile of %1 in LDS</source>
        <translation>Eine Kachel von %1 im LDS halten</translation>
    </message>
    <message>
        <source>A workgroup loads each byte of %1 about %2 times, at %3. Caches serve the repeats, but each is still a trip to them. Load a tile into LDS once, wait at a barrier, and read it from there.</source>
        <translation>Eine Workgroup lädt jedes Byte von %1 etwa %2-mal (%3). Caches bedienen die Wiederholungen, aber jede ist trotzdem ein Weg dorthin. Laden Sie eine Kachel einmal ins LDS, warten Sie an einer Barriere, und lesen Sie sie von dort.</translation>
    </message>
    <message>
        <source>bytes loaded from %1</source>
        <translation>geladene Bytes aus %1</translation>
    </message>
    <message>
        <source>Compute more results in each thread</source>
        <translation>Mehr Ergebnisse je Thread berechnen</translation>
    </message>
    <message>
        <source>Each word in LDS is read about %1 times, at %2, and a read feeds only %3 floating-point operations. Give each thread a small tile of results, such as 4 × 4, so that a word in a register serves several of them.</source>
        <translation>Jedes Wort im LDS wird etwa %1-mal gelesen (%2), und ein Lesen speist nur %3 Gleitkommaoperationen. Geben Sie jedem Thread eine kleine Kachel von Ergebnissen, etwa 4 × 4, damit ein Wort im Register mehreren davon dient.</translation>
    </message>
    <message>
        <source>bytes read from LDS</source>
        <translation>aus dem LDS gelesene Bytes</translation>
    </message>
    <message>
        <source>Give the work to neighbouring threads</source>
        <translation>Die Arbeit benachbarten Threads geben</translation>
    </message>
    <message>
        <source>The accesses at %1 run with %2 of %3 lanes active on average, with idle lanes between them. Give the work to the first threads of the block, so that whole waves skip it.</source>
        <translation>Die Zugriffe (%1) laufen im Mittel mit %2 von %3 aktiven Lanes, mit untätigen Lanes dazwischen. Geben Sie die Arbeit den ersten Threads des Blocks, damit ganze Waves sie überspringen.</translation>
    </message>
    <message>
        <source>memory requests</source>
        <translation>Speicheranfragen</translation>
    </message>
    <message>
        <source>Buffers: %1, in an arena of %2.</source>
        <translation>Puffer: %1, in einer Arena von %2.</translation>
    </message>
    <message>
        <source>It does not fit its capacity.</source>
        <translation>Sie übersteigt ihre Kapazität.</translation>
    </message>
    <message>
        <source>The host spent %1 of that one in %2. </source>
        <translation>Der Host verbrachte %1 davon in %2. </translation>
    </message>
    <message>
        <source>The device is idle for %1 %2. Gaps: %3, the longest %4. %5%6</source>
        <translation>Das Gerät ist %1 lang untätig, %2. Lücken: %3, die längste %4. %5%6</translation>
    </message>
    <message>
        <source>Take the blocking call out of the step</source>
        <translation>Nehmen Sie den blockierenden Aufruf aus dem Schritt</translation>
    </message>
    <message>
        <source>while the host is in one long call</source>
        <translation>während der Host in einem langen Aufruf steckt</translation>
    </message>
    <message>
        <source>Copy from pinned memory and asynchronously, keep small values on the device, and allocate ahead of time.</source>
        <translation>Kopieren Sie asynchron und aus gepinntem Speicher, halten Sie kleine Werte auf dem Gerät und reservieren Sie Speicher im Voraus.</translation>
    </message>
    <message>
        <source>Heddle does not read that format; extract a code object with ROCm&apos;s kpack tools</source>
        <translation>Heddle liest dieses Format nicht; entpacken Sie ein Codeobjekt mit den kpack-Werkzeugen von ROCm</translation>
    </message>
    <message>
        <source>a kpack archive of device code</source>
        <translation>ein kpack-Archiv mit Gerätecode</translation>
    </message>
    <message>
        <source>it has no device code for AMD GPUs; its device code is NVIDIA&apos;s, which Heddle reads only as source</source>
        <translation>die Datei hat keinen Gerätecode für AMD-GPUs; ihr Gerätecode ist für NVIDIA, und den liest Heddle nur als Quelltext</translation>
    </message>
    <message>
        <source>ROCm&apos;s kpack has moved its device code into .kpack archives, which Heddle does not read; open a build that is not split, or a code object extracted from the archive</source>
        <translation>kpack von ROCm hat den Gerätecode in .kpack-Archive verschoben, die Heddle nicht liest; öffnen Sie einen ungeteilten Build oder ein aus dem Archiv entpacktes Codeobjekt</translation>
    </message>
    <message>
        <source>its device code is SPIR-V, which the runtime compiles when it is loaded; build it with --offload-arch for a GPU, or open its source</source>
        <translation>der Gerätecode ist SPIR-V, das die Laufzeit beim Laden kompiliert; bauen Sie ihn mit --offload-arch für eine GPU oder öffnen Sie den Quelltext</translation>
    </message>
    <message>
        <source>its device code is not yet linked, as with -fgpu-rdc, so open the program or library that it goes into</source>
        <translation>der Gerätecode ist noch nicht gelinkt, wie bei -fgpu-rdc; öffnen Sie daher das Programm oder die Bibliothek, in die er eingeht</translation>
    </message>
    <message>
        <source>is %1 with no device code for AMD GPUs</source>
        <translation>ist %1 ohne Gerätecode für AMD-GPUs</translation>
    </message>
    <message>
        <source>is %1, and %2</source>
        <translation>ist %1, und %2</translation>
    </message>
    <message>
        <source>the optimiser</source>
        <translation>der Optimierer</translation>
    </message>
    <message>
        <source>its variables expand to more than %1 MiB</source>
        <translation>die Variablen ergeben ausgeschrieben mehr als %1 MiB</translation>
    </message>
    <message>
        <source>compiled with the macros and header folders in %1</source>
        <translation>mit den Makros und Header-Ordnern aus %1 kompiliert</translation>
    </message>
    <message>
        <source>; that build is for %1, and this is for %2</source>
        <translation>; jener Build ist für %1, dieser für %2</translation>
    </message>
    <message>
        <source>%1: its build is for %2, which Heddle does not know; choose a target, such as %3</source>
        <translation>%1: Der Build ist für %2, was Heddle nicht kennt; wählen Sie ein Ziel, etwa %3</translation>
    </message>
    <message>
        <source>the GPU %1 has the target %2, not %3</source>
        <translation>die GPU %1 hat das Ziel %2, nicht %3</translation>
    </message>
    <message>
        <source>%1 has no feature &apos;%2&apos;; the gfx9 targets have sramecc and xnack, each with + or -</source>
        <translation>%1 hat kein Merkmal &apos;%2&apos;; die gfx9-Ziele haben sramecc und xnack, jeweils mit + oder -</translation>
    </message>
    <message>
        <source>a variable refers to itself</source>
        <translation>eine Variable verweist auf sich selbst</translation>
    </message>
    <message>
        <source>a missing header cannot be left empty here, because it may define %1, which an #if tests; give its folder with -I</source>
        <translation>ein fehlender Header kann hier nicht leer bleiben, da er %1 definieren könnte, was ein #if prüft; geben Sie seinen Ordner mit -I an</translation>
    </message>
    <message>
        <source>code that no kernel reaches was left out: %1</source>
        <translation>Code, den kein Kernel erreicht, wurde ausgelassen: %1</translation>
    </message>
    <message>
        <source>code with %1 other errors was left out too, and no kernel reaches it</source>
        <translation>Code mit %1 weiteren Fehlern wurde ebenfalls ausgelassen; kein Kernel erreicht ihn</translation>
    </message>
    <message>
        <source>a launch was left out with the host code around it, so a template kernel that only it instantiates is missing; name that kernel with its arguments to compile it</source>
        <translation>ein Start wurde mit dem Host-Code um ihn herum ausgelassen, daher fehlt ein Template-Kernel, den nur er instanziiert; nennen Sie diesen Kernel mit seinen Argumenten, um ihn zu kompilieren</translation>
    </message>
    <message>
        <source>this uses %1, and its header %2 was not found</source>
        <translation>hier wird %1 verwendet, und der Header %2 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>the headers of %1 were not found, so only their common parts are declared; give their folder with -I for the rest</source>
        <translation>die Header von %1 wurden nicht gefunden, daher sind nur ihre gängigen Teile deklariert; geben Sie für den Rest ihren Ordner mit -I an</translation>
    </message>
    <message>
        <source>these headers were not found, and were left empty: %1</source>
        <translation>diese Header wurden nicht gefunden und blieben leer: %1</translation>
    </message>
    <message>
        <source>an access of %1 bytes starts at byte %2, which is no multiple of %3, and this GPU faults on that; it is at %4</source>
        <translation>ein Zugriff auf %1 Bytes beginnt bei Byte %2, was kein Vielfaches von %3 ist, und diese GPU bricht dabei ab; er liegt bei %4</translation>
    </message>
    <message>
        <source>read of %1 bytes at %2</source>
        <translation>Lesen von %1 Bytes bei %2</translation>
    </message>
    <message>
        <source>write of %1 bytes at %2</source>
        <translation>Schreiben von %1 Bytes bei %2</translation>
    </message>
    <message>
        <source>a value of %1 bits is shifted by %2, which is undefined; widen it before the shift</source>
        <translation>ein Wert mit %1 Bits wird um %2 verschoben, was undefiniert ist; verbreitern Sie ihn vor dem Verschieben</translation>
    </message>
    <message>
        <source>an integer is divided by zero, which is undefined</source>
        <translation>eine Ganzzahl wird durch null geteilt, was undefiniert ist</translation>
    </message>
    <message>
        <source>The GPU holds %1 of this launch&apos;s %2 workgroups at once, and those that it holds are waiting. If they wait for the others, it hangs there too.</source>
        <translation>Die GPU hält %1 der %2 Workgroups dieses Starts zugleich, und diese warten. Warten sie auf die übrigen, hängt der Kernel auch dort.</translation>
    </message>
    <message>
        <source>The search for races stopped at line %1: %2.</source>
        <translation>Die Suche nach Races endete in Zeile %1: %2.</translation>
    </message>
    <message>
        <source>lane %1 calls a _sync function whose mask, %2, leaves it out, so the result is undefined</source>
        <translation>Lane %1 ruft eine _sync-Funktion auf, deren Maske %2 sie auslässt, daher ist das Ergebnis undefiniert</translation>
    </message>
    <message>
        <source>the mask of a _sync function, %1, names lane %2, which goes on without calling it with that mask, so the result is undefined</source>
        <translation>die Maske %1 einer _sync-Funktion nennt Lane %2, die weiterläuft, ohne sie mit dieser Maske aufzurufen, daher ist das Ergebnis undefiniert</translation>
    </message>
    <message>
        <source>Lanes meet from different branches at lines %1 and %2. The executor runs one branch after the other, so values that they pass each other there can differ from the GPU&apos;s.</source>
        <translation>In den Zeilen %1 und %2 treffen sich Lanes aus verschiedenen Zweigen. Der Executor führt die Zweige nacheinander aus, daher können Werte, die sie dort austauschen, von denen der GPU abweichen.</translation>
    </message>
    <message>
        <source>Lines %1 and %2 signal through a volatile variable. That works on today&apos;s GPUs, but only atomics promise it.</source>
        <translation>Die Zeilen %1 und %2 signalisieren über eine volatile-Variable. Das funktioniert auf heutigen GPUs, aber nur atomare Operationen garantieren es.</translation>
    </message>
    <message>
        <source>with no barrier between them</source>
        <translation>ohne Barriere dazwischen</translation>
    </message>
    <message>
        <source>and no fences and atomics order the two workgroups</source>
        <translation>und weder Fences noch atomare Operationen ordnen die beiden Workgroups</translation>
    </message>
    <message>
        <source>with another value in the same instruction</source>
        <translation>mit einem anderen Wert in derselben Instruktion</translation>
    </message>
    <message>
        <source>with no barrier between them, not even __syncwarp</source>
        <translation>ohne Barriere dazwischen, nicht einmal __syncwarp</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>%1 von Block %2</translation>
    </message>
    <message>
        <source>writes %1, and thread %2 writes it on line %3, %4</source>
        <translation>schreibt %1, und Thread %2 schreibt es in Zeile %3, %4</translation>
    </message>
    <message>
        <source>reads %1, and thread %2 writes it on line %3, %4</source>
        <translation>liest %1, und Thread %2 schreibt es in Zeile %3, %4</translation>
    </message>
    <message>
        <source>%1: fast_math must be true or false</source>
        <translation>%1: fast_math muss true oder false sein</translation>
    </message>
    <message>
        <source>No races were searched for, because the checking build failed: %1</source>
        <translation>Es wurde nicht nach Races gesucht, da der Prüf-Build fehlschlug: %1</translation>
    </message>
    <message>
        <source>the kernel %1 cannot run: %2</source>
        <translation>der Kernel %1 kann nicht laufen: %2</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has %1 blocks in %2, and the limit is %3</source>
        <translation>die GPU würde diesen Start ablehnen: Das Grid hat %1 Blöcke in %2, und die Grenze ist %3</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has %1 threads in %2, and the limit is %3</source>
        <translation>die GPU würde diesen Start ablehnen: Das Grid hat %1 Threads in %2, und die Grenze ist %3</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the block has %1 threads in z, and the limit is %2</source>
        <translation>die GPU würde diesen Start ablehnen: Der Block hat %1 Threads in z, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: %1 threads with %2 registers each do not fit on a multiprocessor; use a smaller block, or __launch_bounds__(%3)</source>
        <translation>die GPU würde diesen Start ablehnen: %1 Threads mit je %2 Registern passen nicht auf einen Multiprozessor; verwenden Sie einen kleineren Block oder __launch_bounds__(%3)</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the kernel has %1 bytes of static shared memory, and the limit is %2</source>
        <translation>die GPU würde diesen Start ablehnen: Der Kernel hat %1 Bytes statisches Shared Memory, und die Grenze ist %2</translation>
    </message>
    <message>
        <source>%1 takes %2 bytes of shared memory, which is more than 48 KiB. A program must allow that before the launch, with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize.</source>
        <translation>%1 belegt %2 Bytes Shared Memory, also mehr als 48 KiB. Ein Programm muss das vor dem Start erlauben, mit cudaFuncSetAttribute und cudaFuncAttributeMaxDynamicSharedMemorySize.</translation>
    </message>
    <message>
        <source>There is no machine code for %1, so it is not known whether the registers of %2 threads fit.</source>
        <translation>Für %1 gibt es keinen Maschinencode, daher ist unbekannt, ob die Register von %2 Threads passen.</translation>
    </message>
    <message>
        <source> It is the second of these that can be tried.</source>
        <translation> Ausprobieren lässt sich die zweite dieser Änderungen.</translation>
    </message>
    <message>
        <source>Each access to %1 at %2 touches %3 sectors of 32 bytes and uses %4% of them. </source>
        <translation>Jeder Zugriff auf %1 bei %2 berührt %3 Sektoren zu 32 Bytes und nutzt %4% davon. </translation>
    </message>
    <message>
        <source>Bring the gathered elements of %1 closer together</source>
        <translation>Bringen Sie die eingesammelten Elemente von %1 näher zusammen</translation>
    </message>
    <message>
        <source>It is a gather or a scatter: each lane takes its place from an index array, so the data decides how well it coalesces. Sort or renumber the indices so that neighbouring threads get nearby ones, or let a whole wave work on one run of them.</source>
        <translation>Es ist ein Gather oder Scatter: Jede Lane nimmt ihre Position aus einem Index-Array, daher bestimmen die Daten, wie gut die Zugriffe zusammengefasst werden. Sortieren Sie die Indizes oder nummerieren Sie sie neu, sodass benachbarte Threads nahe Indizes erhalten, oder lassen Sie eine ganze Wave an einer Folge von ihnen arbeiten.</translation>
    </message>
    <message>
        <source>Let threads that are neighbours in x take neighbouring elements: swap the indices, make each field an array of its own, or pass a tile through LDS.</source>
        <translation>Lassen Sie in x benachbarte Threads benachbarte Elemente nehmen: Vertauschen Sie die Indizes, machen Sie jedes Feld zu einem eigenen Array oder führen Sie eine Kachel durch das LDS.</translation>
    </message>
    <message>
        <source>Its block leaves lanes idle, but it never reads its thread&apos;s index, so more threads would all do the same work, and race. Divide the work among threads first.</source>
        <translation>Sein Block lässt Lanes ungenutzt, aber er liest nie den Index seines Threads, daher würden weitere Threads alle dieselbe Arbeit tun und Races erzeugen. Teilen Sie die Arbeit zuerst auf Threads auf.</translation>
    </message>
    <message>
        <source>the place for the edit was not found in the source; it may lie in a macro or in another file</source>
        <translation>die Stelle für die Änderung wurde im Quelltext nicht gefunden; sie liegt vielleicht in einem Makro oder einer anderen Datei</translation>
    </message>
    <message>
        <source>the array is used inside a macro, where its index cannot be edited</source>
        <translation>das Array wird in einem Makro verwendet, wo sich sein Index nicht ändern lässt</translation>
    </message>
    <message>
        <source>the index at line %1 changes a variable, so it cannot be repeated</source>
        <translation>der Index in Zeile %1 ändert eine Variable und lässt sich daher nicht wiederholen</translation>
    </message>
    <message>
        <source>line %1 uses %2 other than as an array</source>
        <translation>Zeile %1 verwendet %2 anders denn als Array</translation>
    </message>
    <message>
        <source>Line %1 uses %2 other than by its subscripts, so the edit may change which elements it means.</source>
        <translation>Zeile %1 verwendet %2 nicht über seine Indizes, daher kann die Änderung beeinflussen, welche Elemente gemeint sind.</translation>
    </message>
    <message>
        <source>%1: writing this would replace the input %2; choose another name</source>
        <translation>%1: Das Schreiben würde die Eingabe %2 ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1 events have times that cannot be true: each is still running after a later one on its stream has ended. The first is %2. They are flagged, and count only until the next event of their stream starts.</source>
        <translation>%1 Ereignisse haben unmögliche Zeiten: Jedes läuft noch, nachdem ein späteres auf seinem Stream geendet hat. Das erste ist %2. Sie sind markiert und zählen nur bis zum Beginn des nächsten Ereignisses ihres Streams.</translation>
    </message>
    <message>
        <source>%1 activities were aborted. Each counts until its abort.</source>
        <translation>%1 Aktivitäten wurden abgebrochen. Jede zählt bis zu ihrem Abbruch.</translation>
    </message>
    <message>
        <source>%1 events of the GPU begin and never end, and are left out.</source>
        <translation>%1 Ereignisse der GPU beginnen und enden nie; sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 begins at &apos;%2&apos; and ends at &apos;%3&apos;, which are no times in microseconds</source>
        <translation>%1 beginnt bei &apos;%2&apos; und endet bei &apos;%3&apos;, was keine Zeiten in Mikrosekunden sind</translation>
    </message>
    <message>
        <source>Line %1 is a row of totals. Such rows are left out.</source>
        <translation>Zeile %1 ist eine Summenzeile. Solche Zeilen werden ausgelassen.</translation>
    </message>
    <message>
        <source>No row shows what the comma in &apos;%1&apos; means. It is read as %2.</source>
        <translation>Keine Zeile zeigt, was das Komma in &apos;%1&apos; bedeutet. Der Wert wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 events have no time. They keep the file&apos;s order, and their lengths and gaps are unknown.</source>
        <translation>%1 Ereignisse haben keine Zeit. Sie behalten die Reihenfolge der Datei, und ihre Längen und Lücken sind unbekannt.</translation>
    </message>
    <message>
        <source>%1 events have no concept:name, and no classifier names them.</source>
        <translation>%1 Ereignisse haben kein concept:name, und kein Klassifikator benennt sie.</translation>
    </message>
    <message>
        <source>%1 If nodes choose their branch at run time. The arena has room for both, so a smaller one may do.</source>
        <translation>%1 If-Knoten wählen ihren Zweig zur Laufzeit. Die Arena hat Platz für beide, daher kann eine kleinere genügen.</translation>
    </message>
    <message>
        <source>its %1 does not give its outputs</source>
        <translation>sein %1 liefert nicht seine Ausgaben</translation>
    </message>
    <message>
        <source>the position %1 lies outside a sequence of %2</source>
        <translation>die Position %1 liegt außerhalb einer Sequenz der Länge %2</translation>
    </message>
    <message>
        <source>it splits into parts of %1</source>
        <translation>er teilt in Teile der Größe %1</translation>
    </message>
    <message>
        <source>its sequence is empty</source>
        <translation>seine Sequenz ist leer</translation>
    </message>
    <message>
        <source>The kernel %1 is left out: %2.</source>
        <translation>Der Kernel %1 wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>it is an archive with no .mtx file in it</source>
        <translation>es ist ein Archiv ohne .mtx-Datei</translation>
    </message>
    <message>
        <source>it is an archive of %1 matrices, such as %2 and %3; unpack the one that you want</source>
        <translation>es ist ein Archiv mit %1 Matrizen, etwa %2 und %3; entpacken Sie die gewünschte</translation>
    </message>
    <message>
        <source>unknown GPU &apos;%1&apos;; Heddle knows %2</source>
        <translation>unbekannte GPU &apos;%1&apos;; Heddle kennt %2</translation>
    </message>
    <message>
        <source>The baseline has a finding, which comes before any tuning: %1. Candidates may have it too.</source>
        <translation>Die Basis hat einen Befund, der jedem Tuning vorgeht: %1. Die Kandidaten können ihn auch haben.</translation>
    </message>
</context>
</TS>
