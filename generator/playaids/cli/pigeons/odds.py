from argparse import Namespace

from playaids.cli.chart import chart
from playaids.cli.flags import within
from playaids.cli.messages import print_json
from playaids.cli.opening import open_project
from playaids.loading.pigeons.game import Pigeons
from playaids.problems import Report
from playaids.rules import chance
from playaids.rules.pigeons import bag
from playaids.rules.pigeons.odds import letter_sums


def run(arguments: Namespace, report: Report) -> None:
    rules = open_project(arguments, report).game(Pigeons).rules
    drawn = within("the number of tiles", arguments.number, (1, len(bag.full_bag(rules))))
    sums = letter_sums(rules, drawn)
    mean, median = chance.mean(sums), chance.median(sums)
    if arguments.json:
        spread = {str(total): str(share) for total, share in sums.items()}
        ends = {"min": min(sums), "max": max(sums)}
        print_json({"mean": str(mean), "median": median, **ends, "distribution": spread})
        return
    print(f"The letter sum of {drawn} from a full bag")
    print(f"Mean {mean} ({float(mean):.2f}), median {median}, from {min(sums)} to {max(sums)}")
    chart(sums)
