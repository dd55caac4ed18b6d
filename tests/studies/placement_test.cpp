#include "engine/session/graph_file.h"
#include "engine/studies/plan/greedy_placement.h"
#include "engine/studies/plan/plan_checker.h"
#include "tests/support/support.h"

namespace plan_tests {
namespace {

using namespace heddle;
using namespace heddle::plan;
using namespace heddle::test;

bool collide(const Blocks& blocks, const Offsets& offsets, std::size_t a, std::size_t b) {
    return blocks[a].first <= blocks[b].last && blocks[b].first <= blocks[a].last &&
           offsets[a] < offsets[b] + blocks[b].size && offsets[b] < offsets[a] + blocks[a].size;
}

bool suits(const Blocks& blocks, const Offsets& offsets, std::size_t index) {
    for (std::size_t other = 0; other < index; ++other)
        if (collide(blocks, offsets, index, other))
            return false;
    return offsets[index] % blocks[index].alignment == 0 &&
           blocks[index].fixedOffset.value_or(offsets[index]) == offsets[index];
}

bool isValid(const Blocks& blocks, const Offsets& offsets) {
    for (std::size_t i = 0; i < blocks.size(); ++i)
        if (!suits(blocks, offsets, i))
            return false;
    return true;
}

bool fitsByBruteForce(const Blocks& blocks, std::uint64_t capacity, Offsets& offsets, std::size_t next = 0) {
    if (next == blocks.size())
        return true;
    for (offsets[next] = 0; offsets[next] + blocks[next].size <= capacity; ++offsets[next])
        if (suits(blocks, offsets, next) && fitsByBruteForce(blocks, capacity, offsets, next + 1))
            return true;
    return false;
}

Plan planOf(const std::string& table, const PlanOptions& options = {}) {
    return makePlan(openLifetimeTable("t.csv", table), options);
}

class PlacementTest : public QObject {
    Q_OBJECT

private slots:

    void theSearchAgreesWithBruteForce() {
        std::mt19937 random(6);
        int aboveTheBound = 0;
        for (int round = 0; round < 1500; ++round) {
            Blocks blocks(3 + (random() % 5));
            for (Block& block : blocks) {
                block = {1 + (random() % 3), static_cast<std::int64_t>(random() % 6), 0,
                         round % 3 == 0 ? 1 : 1 + (random() % 3)};
                block.last = block.first + static_cast<std::int64_t>(random() % 3);
            }
            if (round % 5 == 0)
                blocks[1].fixedOffset = blocks[1].alignment * (random() % 3);
            const Placement placement = placeBlocks(blocks, std::nullopt, {});
            Offsets scratch(blocks.size());
            QVERIFY(isValid(blocks, placement.offsets));
            QVERIFY(isValid(blocks, placeInOrder(blocks)));
            QVERIFY(isValid(blocks, must(placeLargestFirst(blocks))));
            QVERIFY(placement.provenLowest);
            QVERIFY(!fitsByBruteForce(blocks, placement.height - 1, scratch));
            QVERIFY(searchPlacement(blocks, placement.height, [](std::uint64_t) { return false; }).fit == Fit::Fits);
            aboveTheBound += placement.height > placement.bound ? 1 : 0;
            std::ranges::generate(scratch, [&] { return random() % 9; });
            for (Block& block : blocks)
                block = {block.size, block.first, block.last};
            QCOMPARE(findCollision(blocks, scratch).has_value(), !isValid(blocks, scratch));
        }
        QVERIFY(aboveTheBound > 100);
    }

    void largestFirstGivesRlxsOffsets() {
        Blocks blocks{{192, 0, 7, 64}, {2048, 0, 7, 64}, {128, 0, 7, 64},
                      {384, 3, 4, 64}, {384, 4, 6, 64},  {384, 6, 7, 64}};
        QVERIFY(placeLargestFirst(blocks) == Offsets({2816, 0, 3008, 2048, 2432, 2048}));
        for (Block& block : blocks)
            block.alignment = 256;
        QCOMPARE(heightOf(blocks, must(placeLargestFirst(blocks))), 3456U);
    }

    void theHardTablesFit() {
        if (!pathExists(sharedDataPath("buffers")))
            QSKIP("The shared tables are not here.");
        for (char name = 'A'; name <= 'H'; ++name) {
            const Json plan = jsonOf({"plan", sharedDataPath(fmt::format("buffers/{}.1048576.csv", name))});
            Blocks blocks;
            Offsets offsets;
            for (const Json& buffer : plan["buffers"]) {
                blocks.push_back({buffer["size"], buffer["first"], buffer["last"]});
                offsets.push_back(buffer["offset"]);
            }
            QVERIFY(plan["fits"] == true);
            QVERIFY(isValid(blocks, offsets));
            QVERIFY(heightOf(blocks, offsets) <= 1048576);
            QVERIFY(plan["largest_first_bytes"] > 1048576);
        }
    }

    void aSearchThatIsStoppedIsUndecidedAndKeepsItsBest() {
        // A full arena, cut into blocks at random, has no slack at all.
        std::mt19937 random(1);
        std::string table = "id,lower,upper,size\n";
        std::vector<std::uint64_t> skyline(40);
        for (int id = 0; std::ranges::min(skyline) < 1000; ++id) {
            const auto start = std::ranges::min_element(skyline);
            const auto room =
                std::find_if(start, skyline.end(), [&](std::uint64_t each) { return each != *start; }) - start;
            const auto width = static_cast<std::ptrdiff_t>(1 + (random() % room));
            const std::uint64_t size = std::min(50 * (1 + (random() % 4)), 1000 - *start);
            std::fill_n(start, width, *start + size);
            table += fmt::format("{},{},{},{}\n", id, start - skyline.begin(), start - skyline.begin() + width, size);
        }
        const std::stop_source stop;
        stop.request_stop();
        const Plan stopped = planOf(table, {.capacity = 1000, .limits = {.stop = stop.get_token()}});
        QVERIFY(stopped.fit == Fit::Undecided);
        QVERIFY(stopped.arenaBytes > 1000U);
        QVERIFY(!stopped.provenSmallest);
        QVERIFY(planOf(table, {.capacity = 1000}).arenaBytes == 1000U);
        const TemporaryFolder folder;
        QVERIFY(jsonOf({"plan", put(folder, "t.csv", table), "--capacity", "1000", "--time-limit", "0"}, 3)["fits"]
                    .is_null());
        QVERIFY(jsonOf({"plan", put(folder, "t.csv", table), "--capacity", "999"}, 1)["fits"] == false);
    }

    void tablesReadAsPeopleSaveThem() {
        const Plan clean = planOf("id,lower,upper,size\nb1,0,3,4096\nb2,3,9,4\nb3,0,9,4\n");
        QVERIFY(clean.arenaBytes == 4100U);
        QVERIFY(clean.buffers[0].last == 2);
        QVERIFY(clean.reuseSavings == 4U);
        QVERIFY(planOf("Buffers\r\n\r\nSize;Buffer_ID;Start;End\r\n4.096;b1;0;2\r\n;;;\r\n4;b2;3;8\r\n4,0;b3;0;8")
                    .arenaBytes == 4100U);
        QVERIFY(planOf("id,lower,upper,size,alignment,offset\na,0,2,3,1,1\nb,1,3,2,8,\nc,0,9,0,1,\n").arenaBytes ==
                10U);
        QCOMPARE(planOf("id,lower,upper,size\na,0,2,3\nsum,1,3,2\nTotal,1,5,5\n").buffers.size(), 2U);
        QVERIFY(planOf("id,lower,upper,size,gaps\na,0,9,3,2-7\nb,3,5,3,\n", {.capacity = 3}).fit == Fit::Undecided);
        for (const auto& [row, cause] :
             {std::pair("b,0,2,-4", "line 3, row 'b': its size is negative"),
              std::pair("b,0,2,99999999999999999999", "row 'b': its size overflows"),
              std::pair("b,2,2,4", "row 'b': its lifetime is empty"), std::pair("b,0,x,4", "its upper is 'x'")})
            VERIFY_FAILS(planOf(std::string("id,lower,upper,size\na,0,1,1\n") + row), cause);
        VERIFY_FAILS(planOf("id,lower,upper,size,offset\na,0,2,3,1\nb,1,3,2,2\n"),
                     "'a' and 'b' are fixed at offsets that overlap");
        VERIFY_FAILS(planOf("id,lower,upper,size\na,0,1,1\n", {.alignment = 48}), "power of two");
    }

    void sizesEvaluateAsPlainArithmeticDoes() {
        std::mt19937 random(2);
        for (int round = 0; round < 400; ++round) {
            const Bindings values{{"a", 1 + (random() % 40)}, {"b c", 1 + (random() % 40)}};
            std::vector<std::pair<Size, double>> made{
                {Size::symbol("a"), values.at("a")}, {Size::symbol("b c"), values.at("b c")}, {2, 2}, {3, 3}, {-5, -5}};
            for (int step = 0; step < 7; ++step) {
                const auto [x, u] = made[random() % made.size()];
                const auto [y, v] = made[random() % made.size()];
                const std::array<std::pair<Size, double>, 6> choices{
                    {{x + y, u + v},
                     {x - y, u - v},
                     {minOf(x, y), std::min(u, v)},
                     {maxOf(x, y), std::max(u, v)},
                     std::abs(u * v) < 1e5 ? std::pair(x * y, u * v) : made[0],
                     v != 0 ? std::pair(floorDiv(x, y), std::floor(u / v)) : made[1]}};
                const auto& [size, value] = made.emplace_back(choices.at(random() % choices.size()));
                QVERIFY2(size.evaluate(values) == static_cast<std::int64_t>(value) && parseSize(size.text()) == size,
                         size.text().c_str());
            }
        }
        QCOMPARE(parseSize("(b * s * 12 + b * 12) / (s + 1)").text(), "12*b");
        QCOMPARE(parseSize("ceil_div(ceil_div(h, 2), 2)").text(), "floor((h + 3) / 4)");
        VERIFY_FAILS(parseSize("n * n * n").evaluate({{"n", 1 << 22}}), "overflows");
    }
};

HEDDLE_SUITE(PlacementTest);

} // namespace
} // namespace plan_tests

#include "placement_test.moc"
