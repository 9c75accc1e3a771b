CREATE TABLE "reembed"."duties" (
	"collection" text COLLATE "C" NOT NULL,
	"duty" text COLLATE "C" NOT NULL,
	"holder" uuid,
	"free_at" timestamp with time zone NOT NULL,
	CONSTRAINT "duties_collection_duty_pk" PRIMARY KEY("collection","duty")
);
--> statement-breakpoint
CREATE TABLE "reembed"."runs" (
	"collection" text COLLATE "C" NOT NULL,
	"kind" text NOT NULL,
	"id" uuid NOT NULL,
	"index_id" integer NOT NULL,
	"phase" text NOT NULL,
	"force" boolean NOT NULL,
	"total" bigint NOT NULL,
	"done" bigint DEFAULT 0 NOT NULL,
	"progress_at" timestamp with time zone DEFAULT now() NOT NULL,
	"error" text,
	CONSTRAINT "runs_collection_kind_pk" PRIMARY KEY("collection","kind")
);
--> statement-breakpoint
CREATE TABLE "reembed"."upkeep" (
	"collection" text COLLATE "C" PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"backfilled_at" timestamp with time zone,
	"not_indexed" bigint,
	"full_sweep_at" timestamp with time zone,
	"recent_sweep_at" timestamp with time zone,
	"version_marks" text[],
	"blocked" text,
	"previous_index" integer
);
