CREATE TABLE "reembed"."deliveries" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."deliveries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"hook" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"status" integer NOT NULL,
	"detail" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reembed"."mirror" (
	"collection" text COLLATE "C" NOT NULL,
	"document_id" text COLLATE "C" NOT NULL,
	"version" double precision,
	"rows" jsonb,
	"bytes" integer NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "mirror_collection_document_id_pk" PRIMARY KEY("collection","document_id")
);
--> statement-breakpoint
CREATE TABLE "reembed"."inbox" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."inbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"collection" text COLLATE "C" NOT NULL,
	"document_ids" text[] NOT NULL,
	"versions" double precision[],
	"counted" boolean DEFAULT true NOT NULL,
	"at" timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reembed"."ledger" (
	"collection" text COLLATE "C" NOT NULL,
	"document_id" text COLLATE "C" NOT NULL,
	"due_at" timestamp with time zone,
	"deadline" timestamp with time zone,
	"events" integer DEFAULT 0 NOT NULL,
	"times" double precision[] DEFAULT '{}' NOT NULL,
	"claimed_events" integer DEFAULT 0 NOT NULL,
	"claimed_times" double precision[] DEFAULT '{}' NOT NULL,
	"last_at" timestamp with time zone,
	"version" double precision,
	"check_at" timestamp with time zone NOT NULL,
	"owed" boolean DEFAULT false NOT NULL,
	"bulk" boolean DEFAULT false NOT NULL,
	"needs_model_since" timestamp with time zone,
	"job" uuid,
	"reader" uuid,
	"attempts" integer DEFAULT 0 NOT NULL,
	"error" text,
	CONSTRAINT "ledger_collection_document_id_pk" PRIMARY KEY("collection","document_id")
);
--> statement-breakpoint
CREATE TABLE "reembed"."parked" (
	"collection" text COLLATE "C" NOT NULL,
	"document_id" text COLLATE "C" NOT NULL,
	"reason" text NOT NULL,
	"fingerprint" uuid,
	"events" integer NOT NULL,
	"times" double precision[] NOT NULL,
	"parked_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "parked_collection_document_id_pk" PRIMARY KEY("collection","document_id")
);
--> statement-breakpoint
CREATE TABLE "reembed"."workers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reembed"."bursts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."bursts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"collection" text COLLATE "C" NOT NULL,
	"document_id" text COLLATE "C" NOT NULL,
	"events" integer NOT NULL,
	"times" double precision[] NOT NULL,
	"outcome" text NOT NULL,
	"finished_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reembed"."history" (
	"span" integer NOT NULL,
	"bucket" timestamp with time zone NOT NULL,
	"collection" text COLLATE "C" NOT NULL,
	"counter" text COLLATE "C" NOT NULL,
	"amount" double precision NOT NULL,
	CONSTRAINT "history_span_bucket_collection_counter_pk" PRIMARY KEY("span","bucket","collection","counter")
);
--> statement-breakpoint
CREATE TABLE "reembed"."tallies" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."tallies_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"collection" text COLLATE "C" NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"amounts" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reembed"."changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"collection" text COLLATE "C" NOT NULL,
	"document_id" text COLLATE "C" NOT NULL,
	"rows" jsonb NOT NULL,
	"added" jsonb NOT NULL,
	"removed" jsonb NOT NULL,
	"next_at" timestamp with time zone DEFAULT now() NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"error" text
);
--> statement-breakpoint
CREATE TABLE "reembed"."indexes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reembed"."indexes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"collection" text COLLATE "C" NOT NULL,
	"state" text NOT NULL,
	"settings" jsonb NOT NULL,
	"requires_tenant" boolean NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE INDEX "deliveries_by_hook" ON "reembed"."deliveries" USING btree ("hook","id");--> statement-breakpoint
CREATE INDEX "ledger_next" ON "reembed"."ledger" USING btree ("collection","bulk","check_at");--> statement-breakpoint
CREATE INDEX "ledger_needs_model" ON "reembed"."ledger" USING btree ("collection","bulk","needs_model_since") WHERE needs_model_since is not null and job is null;--> statement-breakpoint
CREATE INDEX "bursts_by_document" ON "reembed"."bursts" USING btree ("collection","document_id");--> statement-breakpoint
CREATE INDEX "bursts_by_collection" ON "reembed"."bursts" USING btree ("collection","id");--> statement-breakpoint
CREATE INDEX "changes_by_document" ON "reembed"."changes" USING btree ("collection","document_id","id");--> statement-breakpoint
CREATE UNIQUE INDEX "indexes_one_active" ON "reembed"."indexes" USING btree ("collection","state") WHERE state <> 'retired';