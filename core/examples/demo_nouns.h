#pragma once

#include <array>

namespace voxicon {

/// The nouns of Mitchell et al. (2008). Their categories and attributes are model-labelled, not people's ratings.
struct DemoNoun {
    const char* word;
    const char* category;
    const char* attributes; ///< One digit, 0 to 9, for each of demoAttributes.
};

constexpr std::array demoAttributes{"manipulability", "shelter", "eating",  "size",
                                    "animacy",        "motion",  "manmade", "danger"};

// clang-format off
constexpr std::array<DemoNoun, 60> demoNouns{{
    {"bear", "animal", "00169709"}, {"cat", "animal", "20029702"}, {"cow", "animal", "10669402"},
    {"dog", "animal", "20049803"}, {"horse", "animal", "20169903"},
    {"arm", "body part", "40047601"}, {"eye", "body part", "10007400"}, {"foot", "body part", "20027600"},
    {"hand", "body part", "70227701"}, {"leg", "body part", "20147700"},
    {"apartment", "building", "09280090"}, {"barn", "building", "08191081"}, {"church", "building", "08090090"},
    {"house", "building", "09290090"}, {"igloo", "building", "09070061"},
    {"arch", "building part", "04080080"}, {"chimney", "building part", "03070093"},
    {"closet", "building part", "37060090"}, {"door", "building part", "65060390"},
    {"window", "building part", "45050191"},
    {"coat", "clothing", "54040190"}, {"dress", "clothing", "52040290"}, {"pants", "clothing", "52040190"},
    {"shirt", "clothing", "62030190"}, {"skirt", "clothing", "51030290"},
    {"bed", "furniture", "25060090"}, {"chair", "furniture", "41250190"}, {"desk", "furniture", "31150090"},
    {"dresser", "furniture", "42060090"}, {"table", "furniture", "31550090"},
    {"ant", "insect", "00008601"}, {"bee", "insect", "00208905"}, {"beetle", "insect", "10008501"},
    {"butterfly", "insect", "10018800"}, {"fly", "insect", "00108901"},
    {"bottle", "kitchen", "80720091"}, {"cup", "kitchen", "90810090"}, {"glass", "kitchen", "80810092"},
    {"knife", "kitchen", "90720298"}, {"spoon", "kitchen", "90910190"},
    {"bell", "man-made", "60030490"}, {"key", "man-made", "92000190"}, {"refrigerator", "man-made", "43860090"},
    {"telephone", "man-made", "80020090"}, {"watch", "man-made", "60010290"},
    {"chisel", "tool", "90020295"}, {"hammer", "tool", "90020495"}, {"pliers", "tool", "90020293"},
    {"saw", "tool", "90030497"}, {"screwdriver", "tool", "90020393"},
    {"carrot", "vegetable", "60913000"}, {"celery", "vegetable", "50923000"}, {"corn", "vegetable", "60923010"},
    {"lettuce", "vegetable", "40923000"}, {"tomato", "vegetable", "50913000"},
    {"airplane", "vehicle", "16190994"}, {"bicycle", "vehicle", "70050893"}, {"car", "vehicle", "57070995"},
    {"train", "vehicle", "16190994"}, {"truck", "vehicle", "46080995"},
}};
// clang-format on

} // namespace voxicon
